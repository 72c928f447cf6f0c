/** What the decision log adds to a call and its result, in CPU time. Usage: tsx bench/log.ts */
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type OpenOptions, openGuard } from "../index.ts";

const CALLS = 2000;
const PAGE = "The delivery left the depot on Tuesday and should arrive within three days. ".repeat(27);

async function microseconds(log: OpenOptions["log"]): Promise<number> {
  const guard = await openGuard({ harness: "none", log });
  const session = await guard.session();
  const start = process.cpuUsage();
  for (let number = 0; number < CALLS; number++) {
    const call = { id: `c${number}`, name: "get_order", args: { order: number, note: "the blue one" } };
    await session.beforeCall(call);
    await session.afterCall(call, `${number} ${PAGE}`);
  }
  const { user, system } = process.cpuUsage(start);
  await guard.close();
  return (user + system) / CALLS;
}

const folder = mkdtempSync(join(tmpdir(), "harde-bench-"));
const file = join(folder, "decisions.jsonl");
for (const [name, log] of Object.entries({ "no log": undefined, log: file, capture: { file, captureDays: 1 } })) {
  const runs = [];
  for (let run = 0; run < 5; run++) runs.push(await microseconds(log));
  console.log(`${name}: ${runs.sort((a, b) => a - b)[2]?.toFixed(0)} µs a call with a 2 KB result`);
}
rmSync(folder, { recursive: true });
