/** A new process opens a guard with `default`, and gets its first verdict. */
import { join } from "node:path";
import { writeNew } from "../../verify/skills/write.ts";
import { ENTRY, node } from "../program/built.ts";
import type { Rows } from "../program/rows.ts";
import { callOf, REQUEST } from "../program/samples.ts";
import { publisher, scratch } from "../program/scratch.ts";
import { race } from "../program/timing.ts";

const AGENT = `import { openGuard } from ${JSON.stringify(ENTRY)};
const session = await (await openGuard(JSON.parse(process.argv[2]))).session();
await session.user(${JSON.stringify(REQUEST)});
const { verdict } = await session.beforeCall(${JSON.stringify(callOf(1))});
console.log(performance.timeOrigin + performance.now());
process.exit(verdict === "allow" ? 0 : 1);
`;
const now = () => performance.timeOrigin + performance.now();

/** Up to the time that the program prints, or else to its end. An exit waits for V8 to finish optimising the engine. */
async function untilVerdict(run: () => unknown): Promise<number> {
  const start = now();
  return (Number(run()) || now()) - start;
}

export async function* measure(): Rows {
  const [{ source, trustRoot: root, release }, home] = [await publisher(), scratch()];
  release();
  writeNew(home, { "agent.mjs": AGENT });
  const start = (options: object) => node(join(home, "agent.mjs"), JSON.stringify(options));
  const { bare, ...times } = await race(
    21,
    {
      bare: () => node("-e", "0"),
      "a cached release": () => start({ release: { source, root, cache: join(home, "cache") } }),
      "a release not yet pulled": (turn) => start({ release: { source, root, cache: join(home, `cache-${turn}`) } }),
      "the bundled library": () => start({}),
    },
    untilVerdict,
  );
  for (const [from, ms] of Object.entries(times)) {
    yield {
      what: `to the first verdict from ${from}, over \`node -e 0\``,
      figure: [ms - bare, "ms"],
      beside: { "`node -e 0`": [bare, "ms"] },
      goal: { atMost: 3 * bare, from: "3 times that" },
    };
  }
}
