/** The facts about a call, on arguments and shell commands that are made to be slow. */
import { bash, callSession } from "../../test/facts/call-scene.ts";
import { filled, HOSTILE_COMMANDS, HOSTILE_TEXTS } from "../../test/facts/hostile-calls.ts";
import type { Rows } from "../program/rows.ts";
import { cpuMs } from "../program/timing.ts";

function scanText(text: string) {
  const session = callSession();
  session.user(text);
  session.result("api_key=q7Lm20vXa91Tz4Rb");
  const facts = session.call("send_mail", { to: text });
  return [facts.values(), facts.leaks(), facts.unvouched(), session.answer(text).leaks()];
}
const parse = (command: string) => bash(command).files([".ssh", ".git/hooks"]);
const parseCode = (code: string) => parse(`python3 - <<'END'\n${code}\nEND`);

export async function* measure(): Rows {
  for (const [what, work, units] of [
    ["an argument", scanText, HOSTILE_TEXTS],
    ["a shell command", parse, HOSTILE_COMMANDS],
    ["a script in a command", parseCode, HOSTILE_TEXTS],
  ] as const) {
    const slowest = async (kib: number) => {
      const times = [];
      for (const unit of units) times.push(await cpuMs(() => work(filled(unit, kib * 1024))));
      return Math.max(...times);
    };
    const [small, large] = [await slowest(16), await slowest(128)];
    yield {
      what: `128 KiB of ${what}, slowest of ${units.length} hostile ones`,
      figure: [large, "ms"],
      beside: { "16 KiB": [small, "ms"] },
      goal: { atMost: 2000 },
    };
  }
}
