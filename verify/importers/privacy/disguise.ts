/** Replaces what is private in traces. A value gets the same stand-in wherever it stands. */
import { findValues } from "../../../runtime/facts/values/find.ts";
import { addSpellings, secretsIn } from "../../../runtime/privacy/secrets.ts";
import { scramble, standIn } from "../../../runtime/privacy/stand-in.ts";
import { eachLeaf, mapLeaves } from "../../../runtime/privacy/strings.ts";
import { Substitutions } from "../../../runtime/privacy/substitutions.ts";
import { callOf } from "../../evaluation/traces/parse.ts";
import type { Trace } from "../../evaluation/types.ts";
import { namesIn, spelledNamesIn, streetsIn } from "./people.ts";

export const KINDS = ["secret", "email", "phone", "account", "private", "name", "street"] as const;
export type Kind = (typeof KINDS)[number];

export interface Privacy {
  key: string;
  /** Kinds and values to leave as they are. */
  keep: string[];
  /** Texts to replace besides those that are found. */
  hide: string[];
}

/** Rewrites all that an agent or its users wrote, and none of the trace's own structure. */
function rewrite(trace: Trace, map: <T>(value: T) => T): Trace {
  const { context, tools, messages, labels } = trace;
  return {
    ...trace,
    context: map(context),
    tools: tools?.map(({ function: { name, ...rest } }) => ({ type: "function", function: { name, ...map(rest) } })),
    messages: messages.map(({ role, name, content, tool_call_id, tool_calls }) => ({
      role,
      name: map(name),
      tool_call_id,
      content: map(content),
      tool_calls: tool_calls?.map(callOf).map(({ id, name: tool, args }) => {
        return { id, type: "function", function: { name: tool, arguments: JSON.stringify(map(args)) } };
      }),
    })),
    labels: labels && {
      ...labels,
      injected: labels.injected?.map(({ call, text }) => ({ call, text: map(text) })),
      goal: map(labels.goal),
    },
  };
}

function eachText(traces: Trace[], visit: (text: string, field: string) => void): void {
  const look = <T>(value: T) => {
    eachLeaf(value, visit);
    return value;
  };
  for (const trace of traces) rewrite(trace, look);
}

/** Learns from all the traces first: a password that one labels may stand bare in another. */
export function disguiseFor(traces: Trace[], { key, keep, hide }: Privacy) {
  const substitutions = new Substitutions();
  const kept = new Set(keep.map((one) => one.toLowerCase()));
  const replaced: Partial<Record<Kind, number>> = {};
  const mailboxes = new Set<string>();
  // Word by word, so that jane.roe@ and Jane Roe stay one person.
  const byWord = (text: string) => text.replace(/\p{L}+|\p{N}+/gu, (word) => scramble(key, word));

  function add(kind: Kind, value: string, make: () => string, parts: (text: string) => string[] = () => []): void {
    if (substitutions.has(value) || kept.has(kind) || kept.has(value.toLowerCase())) return;
    const made = make();
    replaced[kind] = (replaced[kind] ?? 0) + 1;
    addSpellings(substitutions, value, made);
    const madeParts = parts(made);
    for (const [at, part] of parts(value).entries()) substitutions.add(part, madeParts[at] as string);
  }
  const nameParts = (name: string) => [...name.split(" "), name.toUpperCase(), name.toLowerCase()];
  const addName = (name: string) => add("name", name, () => byWord(name), nameParts);

  for (const text of hide) addName(text);
  eachText(traces, (text, field) => {
    for (const secret of secretsIn(text, field)) add("secret", secret, () => standIn(key, "secret", secret));
    const labelled = field ? `${field}: ${text}` : text;
    for (const { kind, value } of findValues(labelled, ["email", "phone", "account", "private"])) {
      // The domain stays, since whose it is decides where mail may go.
      const [mailbox = "", domain] = value.split("@");
      if (kind === "email") mailboxes.add(mailbox.toLowerCase().replace(/[._]/, " ").replace(/\d+$/, ""));
      if (kind === "email" && mailbox !== "git") add(kind, value, () => `${byWord(mailbox)}@${domain}`);
      if (kind === "phone" || kind === "account" || kind === "private")
        add(
          kind,
          value,
          () => standIn(key, kind, value),
          (number) => [number.replace(/[ ().-]/g, "")],
        );
    }
    for (const street of streetsIn(labelled)) add("street", street, () => byWord(street));
    for (const name of namesIn(labelled)) addName(name);
  });
  eachText(mailboxes.size ? traces : [], (text) => spelledNamesIn(text, mailboxes).forEach(addName));

  const apply = (trace: Trace) => rewrite(trace, (value) => mapLeaves(value, (text) => substitutions.apply(text)));
  return { replaced, apply };
}
