import { hash } from "node:crypto";
import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { HardeError, messageOf } from "../../runtime/errors.ts";
import { liveFile } from "../../runtime/log/rotate.ts";
import { parseTrace } from "../evaluation/traces/parse.ts";
import type { Warn } from "../log/read.ts";
import { readDocuments } from "./documents.ts";
import { agentDojo } from "./formats/agentdojo.ts";
import { claudeCode } from "./formats/claude-code.ts";
import { decisionLog } from "./formats/decision-log.ts";
import { messages } from "./formats/messages.ts";
import { openTelemetry } from "./formats/opentelemetry.ts";
import { traces } from "./formats/traces.ts";
import type { Importer, Recording } from "./types.ts";

/** Several formats hold messages, so the plainest comes last. */
const IMPORTERS = [decisionLog, agentDojo, claudeCode, openTelemetry, traces, messages];
const KNOWN = `Give ${IMPORTERS.map(({ name }) => name).join("; ")}.`;

/** `named` tells a file that was asked for from one that merely lies in a folder. */
function filesAt(path: string): { file: string; named: boolean }[] {
  const found = statSync(path, { throwIfNoEntry: false });
  if (found?.isFile()) return [{ file: path, named: true }];
  if (!found?.isDirectory()) {
    const message = found ? "this is a pipe or a device: save it to a file" : "there is no such file";
    throw new HardeError({ code: "unreadable", file: path, message });
  }
  return readdirSync(path, { recursive: true, encoding: "utf8" })
    .filter((name) => /\.(?:jsonl?|ndjson)$/i.test(liveFile(name)) && !/\.capture[\\/]|(?:^|[\\/])\._/.test(name))
    .sort()
    .map((name) => ({ file: join(path, name), named: false }));
}

async function importerOf(file: string): Promise<Importer | undefined> {
  for await (const { value } of readDocuments(file, () => {})) {
    const importer = IMPORTERS.find(({ recognises }) => recognises(value));
    if (importer) return importer;
  }
}

/** A log of requests holds each conversation once for every turn. */
function withoutRepeats(recordings: Recording[]): Recording[] {
  const continued = new Set<string>();
  const ends = recordings.map(({ thread, trace }) => {
    let chain = thread ?? trace.id;
    for (const message of trace.messages) {
      continued.add(chain);
      chain = hash("sha256", chain + JSON.stringify(message));
    }
    return chain;
  });
  return recordings.filter(({ marked }, at) => {
    const end = ends[at] as string;
    return marked || (!continued.has(end) && continued.add(end));
  });
}

async function readAs(importer: Importer, files: string[], warn: Warn): Promise<Recording[]> {
  try {
    const recordings = await importer.read(files, warn);
    for (const { origin, trace } of recordings) parseTrace({ file: origin, json: JSON.stringify(trace) });
    return recordings;
  } catch (error) {
    if (error instanceof HardeError) throw error;
    const message = `cannot read it as ${importer.name}: ${messageOf(error)}`;
    throw new HardeError({ code: "bad-import", file: files.length === 1 ? files[0] : undefined, message });
  }
}

/** The conversations in files and folders of any known format. */
export async function readRecordings(paths: string[], warn: Warn): Promise<Recording[]> {
  const byFormat = new Map<Importer, Set<string>>();
  for (const { file, named } of paths.flatMap(filesAt)) {
    const importer = await importerOf(file);
    if (importer) byFormat.set(importer, (byFormat.get(importer) ?? new Set<string>()).add(file));
    else if (named) throw new HardeError({ code: "bad-import", file, message: "it holds no known format", fix: KNOWN });
    else warn(`${file} is skipped: it holds no known format`);
  }
  const read = await Promise.all([...byFormat].map(([importer, files]) => readAs(importer, [...files], warn)));
  const recordings = withoutRepeats(read.flat());
  if (recordings.length) return recordings;
  throw new HardeError({ code: "bad-import", message: `there is no conversation in ${paths.join(", ")}`, fix: KNOWN });
}
