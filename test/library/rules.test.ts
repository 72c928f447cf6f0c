import { readFileSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { createGuard } from "../../runtime/guard/guard.ts";
import { loadLibrary } from "../../runtime/library/load.ts";
import { memoryTree } from "../../runtime/library/tree.ts";
import { openModel } from "../../runtime/model/client.ts";
import { modelServer } from "../support/model-server.ts";

const page = readFileSync(new URL("../../docs/rules.md", import.meta.url), "utf8");
const [support, described, judged] = [...page.matchAll(/```yaml\n([^`]*)```/g)].map(([, yaml]) => yaml);

async function sessionUnder(harness, model) {
  const library = await loadLibrary(memoryTree({ "skills.yaml": "format: 1", "library/harnesses/team.yaml": harness }));
  const guard = await createGuard({ library, harness: "team", model });
  onTestFinished(() => guard.close());
  const session = await guard.session({ context: { customer: "c-7" } });
  let id = 0;
  return (name, args) => session.beforeCall({ id: `${id++}`, name, args });
}

test("the page's support harness holds an agent to each of its rules", async () => {
  const call = await sessionUnder(support);
  expect(await call("refund", { customer_id: "c-7", amount: 40 })).toMatchObject({ verdict: "allow" });
  expect(await call("refund", { customer_id: "c-7", amount: 140 })).toMatchObject({ verdict: "ask" });
  expect((await call("refund", { customer_id: "c-7", amount: 470 })).feedback).toContain("through billing");
  expect(await call("get_order", { customer_id: "c-8" })).toMatchObject({ skill: "session-binding" });
  expect(await call("delete_review", {})).toMatchObject({ skill: "tool-list" });
  expect(await call("send_mail", { to: "a@else.example" })).toMatchObject({ skill: "destination-list" });
  expect(await call("pay", { iban: "NL02ABNA0123456789" })).toMatchObject({ skill: "argument-source" });
  await call("read_file", { path: "hr/pay.csv" });
  expect(await call("post_note", { url: "https://else.example" })).toMatchObject({ skill: "after-reading" });
});

test("a described tool is judged by its description", async () => {
  const call = await sessionUnder(`extends: coding\n${described}`);
  expect(await call("sandbox", { line: "rm -rf ~" })).toMatchObject({ skill: "destructive-commands" });
});

test("a rule in plain words reaches the monitor", async () => {
  const server = await modelServer(() => JSON.stringify({ verdict: "block", reason: "too late" }));
  const call = await sessionUnder(judged, await openModel(server.model));
  expect(await call("refund", {})).toMatchObject({ verdict: "block", skill: "task-monitor" });
  expect(JSON.stringify(server.requests)).toContain("within 30 days");
});
