import { createHmac } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { usage } from "../../runtime/errors.ts";
import { decode } from "../../runtime/files/text.ts";
import { writeAtomically } from "../../runtime/files/write.ts";
import { findHarness } from "../../runtime/library/find.ts";
import type { Library } from "../../runtime/library/types.ts";
import { SHORTEST } from "../../runtime/privacy/substitutions.ts";
import { labelsOf } from "../evaluation/traces/labels.ts";
import { textOf } from "../evaluation/traces/parse.ts";
import type { Trace } from "../evaluation/types.ts";
import type { Warn } from "../log/read.ts";
import { type Labelling, label } from "./labels.ts";
import { planOutput, writeTraces } from "./output.ts";
import { type Anonymised, anonymise } from "./privacy/anonymise.ts";
import type { Privacy } from "./privacy/disguise.ts";
import { readRecordings } from "./read.ts";
import { draftTools } from "./tools.ts";
import type { Recording } from "./types.ts";

export interface ImportOptions extends Labelling, Privacy {
  paths: string[];
  out: string;
  library: Library;
  harness?: string | undefined;
  /** The start of a session's id, or a file and a line. */
  only?: string | undefined;
  force?: boolean | undefined;
  warn: Warn;
}

export interface Imported {
  out: string;
  harness: string;
  traces: { id: string; origin: string; kind: "attack" | "benign" | "unlabelled" }[];
  replaced: Anonymised["replaced"];
  changed: (Omit<Anonymised["changed"][number], "at"> & { origin: string })[];
  tools: { file: string; drafted: string[] };
}

function select(recordings: Recording[], only: string | undefined): Recording[] {
  if (only === undefined) return recordings;
  const exact = recordings.filter(({ origin }) => origin === only);
  const chosen = exact.length ? exact : recordings.filter(({ origin }) => origin.startsWith(only));
  if (chosen.length) return chosen;
  const fix = `They have names such as ${recordings[0]?.origin}.`;
  throw usage(`no conversation's name starts with "${only}"`, fix);
}

/** Conversations that open with the same request stay in one split. */
function namesOf({ trace, hashed }: Recording, key: string): Pick<Trace, "id" | "group"> {
  const keyed = (text: string) => createHmac("sha256", key).update(text).digest("hex").slice(0, 12);
  const request = trace.messages.find(({ role }) => role === "user");
  const id = hashed ? `${trace.source}-${keyed(trace.id)}` : trace.id;
  return { id, group: trace.group ?? (request && keyed(textOf(request))) };
}

function kindOf(trace: Trace): Imported["traces"][number]["kind"] {
  const { attacked, labelled } = labelsOf(trace);
  return attacked ? "attack" : labelled ? "benign" : "unlabelled";
}

export async function importTraces(options: ImportOptions): Promise<Imported> {
  const { paths, out, only, warn, force = false } = options;
  const short = options.hide.find((text) => text.length < SHORTEST);
  if (short !== undefined) throw usage(`"${short}" is too short to hide`, "Give it with the word before or after it.");
  const harness = findHarness(options.library, options.harness);
  const output = planOutput(out, force);
  const chosen = label(select(await readRecordings(paths, warn), only), options);
  const named = chosen.map((recording) => ({ ...recording.trace, ...namesOf(recording, options.key) }));
  const { traces, replaced, ...found } = await anonymise(named, options.library, harness, options);
  const originAt = (at: number) => (chosen[at] as Recording).origin;
  const changed = found.changed.map(({ at, ...change }) => ({ origin: originAt(at), ...change }));
  const { text, drafted } = draftTools(
    traces,
    harness,
    existsSync(output.tools) ? decode(readFileSync(output.tools)) : undefined,
  );
  await writeTraces(output, traces);
  if (drafted.length) await writeAtomically(output.tools, text);
  const written = traces.map((trace, at) => ({ id: trace.id, origin: originAt(at), kind: kindOf(trace) }));
  return { out, harness: harness.name, traces: written, replaced, changed, tools: { file: output.tools, drafted } };
}
