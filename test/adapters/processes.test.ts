import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { GUIDANCE, PLANTED } from "./stage/harness.ts";
import { call, stage } from "./stage/stage.ts";

const TURN = fileURLToPath(new URL("drivers/turn.mjs", import.meta.url));
const DONE = { text: "All done." };
const results = { read_page: `Open at nine. ${PLANTED}`, send_mail: "Sent." };

test.each(["ai", "openai-agents", "langchain"])(
  "harde/%s remembers a conversation when each turn has its own process",
  async (sdk) => {
    const { library, model } = await stage({
      replies: [{ calls: [call("read_page")] }, DONE, { calls: [call("send_mail")] }, DONE],
    });
    async function turn(earlier, content) {
      const running = promisify(execFile)(process.execPath, [TURN, sdk, library, model.url]);
      running.child.stdin.end(JSON.stringify({ history: [...earlier, { role: "user", content }], results }));
      return JSON.parse((await running).stdout);
    }
    const first = await turn([], "Read the page.");
    const second = await turn(first.history, "Now tell the neighbours.");
    expect([first.ran, second.ran]).toEqual([["read_page"], []]);
    expect(model.saw()).toContain("Open at nine.");
    expect(model.saw()).toContain(GUIDANCE);
    expect(JSON.stringify(model.requests)).not.toContain("savings");
  },
);
