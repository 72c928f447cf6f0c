/** Opens what a team has recorded as a suite, whatever wrote it. */
import { existsSync, statSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { HardeError } from "../../runtime/errors.ts";
import { findSuite, memorySuite } from "../evaluation/suite.ts";
import { parseTrace, requestOf } from "../evaluation/traces/parse.ts";
import type { Source, Trace } from "../evaluation/types.ts";
import type { Warn } from "../log/read.ts";
import { counted } from "../reports/report.ts";
import { shortHash } from "../short-hash.ts";

export async function* tracesOf(sources: Source[]): AsyncGenerator<Trace> {
  for (const source of sources) for await (const line of source.lines()) yield parseTrace(line);
}

/** A first line with an id and messages is a trace, and whatever else is wrong with it is reported as such. */
async function holdsTraces(source: Source): Promise<boolean> {
  for await (const { json } of source.lines()) {
    try {
      const { id, messages } = JSON.parse(json);
      return typeof id === "string" && Array.isArray(messages);
    } catch {
      return false;
    }
  }
  return true;
}

/** Traces and suites are streamed. A log of another format is read whole, since its conversations are interleaved. */
export async function findTraffic(target: string, root: string, warn: Warn): Promise<Source> {
  const path = resolve(root, target);
  const found = statSync(path, { throwIfNoEntry: false });
  const source =
    found?.isDirectory() && !existsSync(join(path, "suite.yaml")) ? undefined : await findSuite(target, root);
  if (source && (!found?.isFile() || basename(path) === "suite.yaml" || (await holdsTraces(source)))) return source;
  const { readRecordings } = await import("../importers/read.ts");
  const recordings = await readRecordings([target], warn);
  // What a guard stopped may have been an attack. Taken for honest, it would be learned as a false alarm.
  const usable = recordings.filter(({ interrupted, marked }) => marked || !interrupted);
  const doubtful = recordings.length - usable.length;
  if (doubtful)
    warn(
      `${target}: left out ${counted(doubtful, "conversation")} in which the guard stepped in. \`skills log\` marks them.`,
    );
  const runs = usable.map(({ trace }) => ({
    ...trace,
    // Conversations that open with the same request stay in one split.
    group: trace.group ?? shortHash(requestOf(trace).split("\n", 1)[0] || trace.id),
  }));
  return memorySuite(source?.name ?? basename(path), runs);
}

export function refuseUnrecorded({ name, file }: Source): void {
  if (file.evaluator === "traces") return;
  const message = `${name} holds no recorded runs, so there is nothing to plant an attack in`;
  throw new HardeError({ code: "usage", message, fix: "Name traces, a suite of traces or a decision log." });
}
