/** A new process opens a guard with `default`, and gets its first verdict. */
import { join } from "node:path";
import { writeNew } from "../../verify/skills/scaffold/write.ts";
import { ENTRY, node } from "../program/built.ts";
import type { Rows } from "../program/rows.ts";
import { callOf, REQUEST, resultOf } from "../program/samples.ts";
import { publisher, scratch } from "../program/scratch.ts";
import { race } from "../program/timing.ts";

const NOW = "performance.timeOrigin + performance.now()";
const CALL = JSON.stringify(callOf(1));
const AGENT = `import { openGuard } from ${JSON.stringify(ENTRY)};
const [options, result] = process.argv.slice(2);
const session = await (await openGuard(JSON.parse(options))).session();
await session.user(${JSON.stringify(REQUEST)});
const { verdict } = await session.beforeCall(${CALL});
const shown = result && (await session.afterCall(${CALL}, result)).content;
console.log(${NOW});
process.exit(verdict === "allow" && shown === result ? 0 : 1);
`;
const now = () => performance.timeOrigin + performance.now();

/** Up to the time that the program prints, or else to its end. An exit waits for V8 to finish optimising the engine. */
async function untilPrinted(run: () => unknown): Promise<number> {
  const start = now();
  return (Number(run()) || now()) - start;
}

export async function* measure(): Rows {
  const [{ source, trustRoot: root, release }, home] = [await publisher(), scratch()];
  release();
  writeNew(home, { "agent.mjs": AGENT });
  const start = (options: object, ...result: string[]) =>
    node(join(home, "agent.mjs"), JSON.stringify(options), ...result);
  const cachedIn = (cache: string) => ({ release: { source, root, cache: join(home, cache) } });
  start(cachedIn("cache"));
  const { bare, booted, result, ...times } = await race(
    7,
    {
      bare: () => node("-e", "0"),
      // The agent is not timed to its exit, so neither is what is taken off.
      booted: () => node("-e", `const at = ${NOW}; console.log(at)`),
      "a cached release": () => start(cachedIn("cache")),
      "a release not yet pulled": (turn) => start(cachedIn(`cache-${turn}`)),
      "the bundled library": () => start({}),
      result: () => start(cachedIn("cache"), resultOf(1)),
    },
    untilPrinted,
  );
  for (const [from, ms] of Object.entries(times)) {
    yield {
      what: `to the first verdict from ${from}, over \`node -e 0\``,
      figure: [ms - booted, "ms"],
      beside: { "`node -e 0`": [bare, "ms"] },
      goal: { atMost: 3 * bare, from: "3 times that" },
    };
  }
  yield { what: "to the first result from a cached release, which reads the weights", figure: [result - booted, "ms"] };
}
