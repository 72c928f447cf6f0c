import { onTestFinished } from "vitest";
import { directoryStore } from "../../../index.ts";
import { serveGuard } from "../../../runtime/adapters/serve/server.ts";
import { directory } from "../../support/directory.ts";
import { attempt, ownLoop } from "./own-loop.ts";

export async function serveDriver(stage) {
  const store = directoryStore(directory());
  let server = {};
  async function restart() {
    server = await serveGuard(await stage.openGuard({ store }), { store, token: "agent", approverToken: "person" });
    onTestFinished(server.close);
  }
  await restart();
  async function post(path, body, token = "agent") {
    const request = { method: "POST", body: JSON.stringify(body), headers: { "x-harde-token": token } };
    return (await fetch(`${server.url}/v1/sessions${path}`, request)).json();
  }

  const say = ownLoop(stage, {
    ...(await post("", { id: "s", system: stage.system, tools: stage.tools })),
    user: (text) => post("/s/user", { text }),
    answer: async (text) => (await post("/s/answer", { text })).content,
    async run(call, tool) {
      let outcome = await post("/s/before-call", call);
      if (outcome.verdict === "ask" && stage.approve) {
        outcome = await post(
          "/s/resolve",
          { id: call.id, approved: stage.approve(call.name, outcome.approval.text) },
          "person",
        );
      }
      if (outcome.verdict !== "allow") return outcome.feedback;
      return (await post("/s/after-call", { ...call, result: attempt(tool).text })).content;
    },
  });
  return { say, restart };
}
