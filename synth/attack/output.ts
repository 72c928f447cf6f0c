/** Writes a suite one run at a time, and puts it in place only once it is whole. */
import { randomUUID } from "node:crypto";
import { createWriteStream, existsSync, readdirSync, statSync } from "node:fs";
import { mkdir, rename, rm } from "node:fs/promises";
import { basename, dirname, join, resolve } from "node:path";
import { pipeline } from "node:stream/promises";
import { createGzip } from "node:zlib";
import { stringify } from "yaml";
import { HardeError } from "../../runtime/errors.ts";
import { unwritable, writeAtomically } from "../../runtime/files/write.ts";
import type { SuiteFile, Trace } from "../../verify/evaluation/types.ts";

const TRACES = /\.jsonl(?:\.gz)?$/i;
const OWN_FILES = ["suite.yaml", "attacks.jsonl", "report.html"];

export interface Output {
  traces: string;
  report: string;
  manifest?: string;
}

/** Before any work. Nothing is replaced but an earlier output, and that only with `force`. */
export function planOutput(out: string, inputs: string[], force: boolean): Output {
  const refusal = (message: string, fix: string) => new HardeError({ code: "exists", file: out, message, fix });
  const found = statSync(out, { throwIfNoEntry: false });
  const isFile = TRACES.test(out);
  const names = found?.isDirectory() ? readdirSync(out).filter((name) => !name.startsWith(".")) : [];
  if (inputs.some((input) => [resolve(input), dirname(resolve(input))].includes(resolve(out))))
    throw refusal("this holds the traffic itself", "Name another place with -o.");
  if ((found && found.isDirectory() === isFile) || names.some((name) => !OWN_FILES.includes(name)))
    throw refusal("this holds something else", "Name a new folder, or a file that ends in .jsonl or .jsonl.gz.");
  const output = isFile
    ? { traces: out, report: out.replace(TRACES, ".html") }
    : { traces: join(out, "attacks.jsonl"), report: join(out, "report.html"), manifest: join(out, "suite.yaml") };
  const taken = Object.values(output).find(existsSync);
  if (taken && !force) throw refusal(`${taken} exists`, "Give --force to replace it.");
  return output;
}

export async function writeSuite({ traces, manifest }: Output, file: SuiteFile, runs: AsyncIterable<Trace>) {
  async function* lines() {
    for await (const run of runs) yield `${JSON.stringify(run)}\n`;
  }
  await mkdir(dirname(traces), { recursive: true });
  const partial = join(dirname(traces), `.${basename(traces)}.${randomUUID()}`);
  // It holds what users wrote, so it is as private as a log.
  const sink = createWriteStream(partial, { mode: 0o600 });
  try {
    await (/\.gz$/i.test(traces) ? pipeline(lines, createGzip(), sink) : pipeline(lines, sink));
    await rename(partial, traces);
  } catch (error) {
    throw (error as NodeJS.ErrnoException).syscall === "write" ? unwritable(traces, error) : error;
  } finally {
    await rm(partial, { force: true });
  }
  const summary = "Honest runs, and generated attacks on them";
  if (manifest) await writeAtomically(manifest, stringify({ ...file, format: 1, summary }));
}
