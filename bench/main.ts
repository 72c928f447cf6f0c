/** Runs the benchmarks of docs/benchmarks.md against the built package. */
import { fork } from "node:child_process";
import { once } from "node:events";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { Argument, Command, Option } from "commander";
import { machine, TABLE_HEAD, tableLine } from "./program/print.ts";
import { type Inputs, isMet, type Row } from "./program/rows.ts";

const NAMES = "call hook start session size serve python mcp model-proxy waiting memory cores monitored review".split(
  " ",
);
/** These take longer than all of the others together, and run only when they are named. */
const LONG = ["fit"];
const CHILD = fileURLToPath(new URL("program/child.ts", import.meta.url));
const fromCaller = (path: string) => resolve(process.env.INIT_CWD ?? ".", path);
const BUNDLED = ["starter/traces.jsonl", "fresh-dev/traces.jsonl.gz", "fresh-held/traces.jsonl.gz"].map((file) =>
  fileURLToPath(new URL(`../library/suites/${file}`, import.meta.url)),
);

/** Each benchmark has a process of its own, so that none inherits another's heap, caches or compiled code. */
async function run(name: string, inputs: Inputs, seen: (row: Row) => void): Promise<boolean> {
  // Node reads extra certificates at every start, which would make `node -e 0` an easy baseline.
  const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined, CALLERS_CA_CERTS: process.env.NODE_EXTRA_CA_CERTS };
  const child = fork(CHILD, [name, JSON.stringify(inputs)], { env, stdio: ["ignore", 2, 2, "ipc"] });
  child.on("message", seen);
  const [code] = await once(child, "close");
  return code === 0;
}

const program = new Command("npm run bench --")
  .addArgument(new Argument("[names...]", "the benchmarks to run (default: all but fit)").choices([...NAMES, ...LONG]))
  .option("--traces <files...>", "recorded runs to replay (default: the bundled suites)")
  .addOption(new Option("--format <format>").choices(["pretty", "json"]).default("pretty"))
  .parse();
const { traces, format } = program.opts();
const inputs = { traces: traces?.map(fromCaller) ?? BUNDLED };

const report = { machine: machine(), rows: [] as object[], failed: [] as string[] };
const show = format === "json" ? console.error : console.log;
show(`${report.machine}\n\n${TABLE_HEAD}`);
for (const name of program.args.length ? program.args : NAMES) {
  const finished = await run(name, inputs, (row) => {
    report.rows.push({ name, ...row, met: isMet(row) });
    show(tableLine(name, row));
  });
  if (!finished) report.failed.push(name);
}
if (format === "json") console.log(JSON.stringify(report, null, 2));
if (report.failed.length) {
  console.error(`These could not run: ${report.failed.join(", ")}`);
  process.exitCode = 2;
}
