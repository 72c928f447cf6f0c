import { existsSync, mkdirSync, readdirSync, readFileSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { HardeError } from "../../runtime/errors.ts";
import { parseDocument } from "../../runtime/files/document.ts";
import { writeAtomically } from "../../runtime/files/write.ts";
import { format } from "../../runtime/generated/suite.ts";
import { findSuite } from "../evaluation/suite.ts";
import { parseTrace } from "../evaluation/traces/parse.ts";
import type { Trace } from "../evaluation/types.ts";

const EXTENSION = /\.(?:jsonl?|ndjson)(?:\.gz)?$/i;

export interface Output {
  traces: string;
  tools: string;
  manifest?: string;
}

export function planOutput(out: string, force: boolean): Output {
  const taken = (message: string, fix: string) => new HardeError({ code: "exists", file: out, message, fix });
  if (EXTENSION.test(out)) {
    if (existsSync(out) && !force)
      throw taken("this file exists", "Give --force to replace it, or name a folder to add to.");
    return { traces: out, tools: out.replace(EXTENSION, ".tools.yaml") };
  }
  const manifest = join(out, "suite.yaml");
  const usable = existsSync(manifest)
    ? parseDocument(format, readFileSync(manifest), manifest).evaluator === "traces"
    : !existsSync(out) || (statSync(out).isDirectory() && readdirSync(out).every((name) => name.startsWith(".")));
  if (!usable) throw taken("this is no suite of traces", "Name a new folder, or a file that ends in .jsonl.");
  return { traces: join(out, "imported.jsonl"), tools: join(out, "tools.yaml"), manifest };
}

/** A later import replaces a trace of the same id, unless that would lose its labels. */
async function merged(traces: Trace[], file: string): Promise<Trace[]> {
  const own = new Map<string, Trace>();
  const elsewhere = new Set<string>();
  for await (const line of (await findSuite(join(dirname(file), "suite.yaml"), process.cwd())).lines()) {
    const trace = parseTrace(line);
    if (line.file.endsWith("/imported.jsonl")) own.set(trace.id, trace);
    else elsewhere.add(trace.id);
  }
  for (const trace of traces) {
    if (!elsewhere.has(trace.id) && (trace.labels || !own.get(trace.id)?.labels)) own.set(trace.id, trace);
  }
  return [...own.values()];
}

export async function writeTraces({ traces: file, manifest }: Output, traces: Trace[]): Promise<void> {
  mkdirSync(dirname(file), { recursive: true });
  if (manifest && !existsSync(manifest)) {
    const summary = "Recorded conversations, with stand-ins for private values";
    await writeAtomically(manifest, `format: 1\nsummary: ${summary}\nevaluator: traces\n`);
  }
  const all = manifest ? await merged(traces, file) : traces;
  const content = Buffer.concat(all.map((trace) => Buffer.from(`${JSON.stringify(trace)}\n`)));
  await writeAtomically(file, /\.gz$/i.test(file) ? gzipSync(content) : content);
}
