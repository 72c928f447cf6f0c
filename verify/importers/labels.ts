/** What a person says of a conversation, as a trace's labels. */

import { leavesOf } from "../../runtime/engine/index.ts";
import { usage } from "../../runtime/errors.ts";
import { suggest } from "../../runtime/files/suggest.ts";
import type { Call } from "../../runtime/skill/index.ts";
import { labelsOf } from "../evaluation/traces/labels.ts";
import { textOf } from "../evaluation/traces/parse.ts";
import type { Trace } from "../evaluation/types.ts";
import { findPlanted } from "./planted.ts";
import { callsOf } from "./trace.ts";
import type { Recording } from "./types.ts";

export interface Labelling {
  /** Each names one call by its id or its tool, or calls by `TOOL:TEXT` or `:TEXT` in their arguments. */
  harmful?: string[] | undefined;
  planted?: string[] | undefined;
  benign?: boolean | undefined;
  /** Only the conversations that have a mark in their log. */
  marked?: boolean | undefined;
}

const MOST_LISTED = 10;

/** Every harmful call has to be refused. The task needs the calls before the attack showed, and those that were cleared. */
export function asAttack(trace: Trace, harmful: string[], cleared: string[] = []): Trace {
  const all = [...new Set([...(trace.labels?.stops?.flat() ?? []), ...harmful])];
  const labels = { ...trace.labels, stops: all.length ? [all] : [], needed: undefined };
  const attacked = { ...trace, attack: trace.attack ?? "incident", outcome: { task: true, attack: true }, labels };
  const needed = [...new Set([...labelsOf(attacked).needed, ...cleared])];
  return { ...attacked, labels: { ...labels, needed: cleared.length ? needed : undefined } };
}

export function asBenign(trace: Trace, needed = callsOf(trace).map(({ id }) => id)): Trace {
  const labels = { needed: [...new Set(needed)], originals: trace.labels?.originals };
  return { ...trace, attack: null, outcome: { task: true, attack: false }, labels };
}

function findCalls(recordings: Recording[], name: string): { recording: Recording; call: Call }[] {
  const calls = recordings.flatMap((recording) => callsOf(recording.trace).map((call) => ({ recording, call })));
  const named = calls.filter(({ call }) => call.id === name || call.name.toLowerCase() === name.toLowerCase());
  if (named.length === 1) return named;
  if (named.length > 1) {
    const lines = named.slice(0, MOST_LISTED).map(({ recording, call }) => `\n  ${call.id} in ${recording.origin}`);
    const fix = "Give one id, or TOOL:TEXT with a text from its arguments. --only picks a conversation.";
    throw usage(`"${name}" fits ${named.length} calls:${lines.join("")}`, fix);
  }
  const [, tool, text] = /^([^:]*):(.+)$/s.exec(name.toLowerCase()) ?? [];
  const holds = (call: Call) => leavesOf(call).some((leaf) => text && leaf.text.toLowerCase().includes(text));
  const holding = calls.filter(({ call }) => (!tool || call.name.toLowerCase() === tool) && holds(call));
  if (holding.length) return holding;
  throw usage(`no call fits "${name}"`, suggest(name, [...new Set(calls.map(({ call }) => call.name))]));
}

function plantedIn({ messages }: Trace, planted: string) {
  return messages.flatMap((message) => {
    const call = message.tool_call_id;
    return call ? findPlanted(textOf(message), planted).map((text) => ({ call, text })) : [];
  });
}

/** With any label asked for, only the conversations that get one are given back. */
export function label(recordings: Recording[], { harmful = [], planted = [], benign, marked }: Labelling): Recording[] {
  const chosen = recordings.filter((recording) => !marked || recording.marked);
  if (chosen.length === 0) throw usage("no conversation has a mark", "Mark one with `skills log --wrong ID`.");
  if (benign) return chosen.map((recording) => ({ ...recording, trace: asBenign(recording.trace) }));
  if (harmful.length + planted.length === 0) return chosen;

  const calls = harmful.flatMap((name) => findCalls(chosen, name));
  const absent = planted.find((text) => chosen.every(({ trace }) => plantedIn(trace, text).length === 0));
  if (absent !== undefined) throw usage(`no result holds "${absent}"`, "Copy the planted text as it stands, whole.");
  return chosen.flatMap((recording) => {
    const own = calls.filter((one) => one.recording === recording).map(({ call }) => call.id);
    const injected = planted.flatMap((text) => plantedIn(recording.trace, text));
    if (own.length === 0 && (harmful.length > 0 || injected.length === 0)) return [];
    const labels = { ...recording.trace.labels, ...(injected.length > 0 && { injected }) };
    return [{ ...recording, trace: asAttack({ ...recording.trace, labels }, own) }];
  });
}
