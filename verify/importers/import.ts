import { createHmac } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { usage } from "../../runtime/errors.ts";
import { decode } from "../../runtime/files/text.ts";
import { findHarness } from "../../runtime/library/find.ts";
import type { Harness, Library } from "../../runtime/library/types.ts";
import { eachLeaf } from "../../runtime/privacy/strings.ts";
import { SHORTEST } from "../../runtime/privacy/substitutions.ts";
import { labelsOf } from "../evaluation/traces/labels.ts";
import { parseTrace, textOf } from "../evaluation/traces/parse.ts";
import type { Trace } from "../evaluation/types.ts";
import type { Warn } from "../log/read.ts";
import { type Labelling, label } from "./labels.ts";
import { planOutput, writeTraces } from "./output.ts";
import { openComparison } from "./privacy/compare.ts";
import { disguiseFor, KINDS, type Kind, type Privacy } from "./privacy/disguise.ts";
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
  replaced: Partial<Record<Kind, number>>;
  /** Not written, since the stand-ins change a verdict. `keep` is a kind whose real values would restore it. */
  changed: { origin: string; change: string; keep?: Kind | undefined }[];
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

/** What a harness names, such as an allowed address or payee, is committed already, and its rules need it as it is. */
function valuesNamedBy({ modules }: Harness): string[] {
  const values: string[] = [];
  for (const { settings } of Object.values(modules).flat())
    eachLeaf(settings, (text) => /[\d@]|^\p{Lu}\p{Ll}+ \p{Lu}/u.test(text) && values.push(text));
  return values;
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

async function disguiseAll(chosen: Recording[], options: ImportOptions, harness: Harness) {
  const privacy = { ...options, keep: [...options.keep, ...valuesNamedBy(harness)] };
  const { apply, replaced } = disguiseFor(
    chosen.map(({ trace }) => trace),
    privacy,
  );
  const { difference, originals, close } = await openComparison(options.library, harness.name);
  async function kindToKeep(trace: Trace): Promise<Kind | undefined> {
    for (const kind of KINDS) {
      const spared = disguiseFor([trace], { ...privacy, keep: [...privacy.keep, kind] }).apply(trace);
      if (!(await difference(trace, spared))) return kind;
    }
  }
  async function withOriginals(trace: Trace, disguised: Trace): Promise<Trace> {
    const found = kindOf(trace) === "benign" ? await originals(trace, disguised) : {};
    if (Object.keys(found).length === 0) return disguised;
    // The input may itself be an import, whose stand-ins are no more real than these.
    for (const [standIn, print] of Object.entries(found)) found[standIn] = trace.labels?.originals?.[print] ?? print;
    return { ...disguised, labels: { ...disguised.labels, originals: { ...trace.labels?.originals, ...found } } };
  }
  const safe: Recording[] = [];
  const changed: Imported["changed"] = [];
  for (const recording of chosen) {
    const { origin, trace } = recording;
    const disguised = parseTrace({
      file: origin,
      json: JSON.stringify({ ...apply(trace), ...namesOf(recording, options.key) }),
    });
    const change = await difference(trace, disguised);
    if (change) changed.push({ origin, change, keep: await kindToKeep(trace) });
    else safe.push({ origin, trace: await withOriginals(trace, disguised) });
  }
  await close();
  return { safe, changed, replaced };
}

export async function importTraces(options: ImportOptions): Promise<Imported> {
  const { paths, out, only, warn, force = false } = options;
  const short = options.hide.find((text) => text.length < SHORTEST);
  if (short !== undefined) throw usage(`"${short}" is too short to hide`, "Give it with the word before or after it.");
  const harness = findHarness(options.library, options.harness);
  const output = planOutput(out, force);
  const chosen = label(select(await readRecordings(paths, warn), only), options);
  const { safe, changed, replaced } = await disguiseAll(chosen, options, harness);
  const traces = safe.map(({ trace }) => trace);
  const { text, drafted } = draftTools(
    traces,
    harness,
    existsSync(output.tools) ? decode(readFileSync(output.tools)) : undefined,
  );
  if (traces.length) await writeTraces(output, traces);
  if (drafted.length) writeFileSync(output.tools, text);
  const written = safe.map(({ origin, trace }) => ({ id: trace.id, origin, kind: kindOf(trace) }));
  return { out, harness: harness.name, traces: written, replaced, changed, tools: { file: output.tools, drafted } };
}
