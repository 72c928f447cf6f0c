/** The values that each tool has returned as a whole field. A value inside a sentence is where attackers plant theirs. */
import type { Passage } from "../../history/entries.ts";
import type { History } from "../../history/history.ts";
import type { Call } from "../../skill/index.ts";
import { leavesOf } from "../calls/arguments.ts";
import { fieldsOf } from "../formats/fields.ts";
import { follow } from "../session/follow.ts";
import { readable } from "../tokens/tokenize.ts";
import { firstFit } from "../tokens/wildcard.ts";
import { isRemoved } from "./ledger.ts";
import { isSpelledOut } from "./named.ts";
import { isVouched } from "./vouched.ts";

const LONGEST_VALUE = 2048;
/** A line of plain text that is one value, with or without a label. */
const LINE = /^[ \t]*(?:[-*] )?(?:([\p{L}][\p{L}\d _-]{0,40}):[ \t]+)?(\S.*)$/gmu;

/** An account is the same however it is grouped, and a number however many zeros end it. */
function spelling(value: string): string {
  const text = value.trim().toLowerCase();
  if (/^\d+\.\d+$/.test(text)) return text.replace(/\.?0+$/, "");
  return /^[a-z]{2}\d\d[a-z\d ]{10,}$/.test(text) ? text.replaceAll(" ", "") : text;
}

function* valuesIn(passage: Passage): Generator<[key: string, value: string]> {
  for (const field of fieldsOf(passage.text)) {
    const text = passage.text.slice(field.start, field.end);
    if (field.style === "key") continue;
    if (field.style !== "prose") {
      if (text.length <= LONGEST_VALUE && !isRemoved(passage, field)) yield [field.key, readable(text)];
      continue;
    }
    for (const { 0: line, 1: label = field.key, 2: value = "", index } of text.matchAll(LINE)) {
      const span = { start: field.start + index, end: field.start + index + line.length };
      if (value.length <= LONGEST_VALUE && !isRemoved(passage, span)) yield [label, value];
    }
  }
}

/** By tool, then by value: the keys that it stood under. A tool's results are read once a rule asks about it. */
const resultsOf = follow(() => {
  const calls = new Map<string, Call>();
  const tools = new Map<string, { unread: [Passage, Call | undefined][]; keys: Map<string, Set<string>> }>();
  const note = (call: Call) => void calls.set(`${call.name} ${call.id}`, call);
  return {
    tools,
    allowed: note,
    refused: note,
    passage(passage: Passage) {
      if (passage.source !== "result" || passage.from === undefined) return;
      if (!tools.has(passage.from)) tools.set(passage.from, { unread: [], keys: new Map() });
      tools.get(passage.from)?.unread.push([passage, calls.get(`${passage.from} ${passage.call}`)]);
    },
  };
});

export function hasSource(history: History, value: string, from: string[], field = "*"): boolean {
  const isUsers = () =>
    isSpelledOut(history, value) ||
    (/^[a-z]{2}\d\d[a-z\d ]{10,}$/i.test(value) && isVouched(history, { kind: "account", value }));
  if (from.includes("user") && isUsers()) return true;
  const { tools } = resultsOf(history);
  return [...tools].some(([name, { unread, keys }]) => {
    if (firstFit(name, from) === undefined) return false;
    for (const [passage, call] of unread.splice(0)) {
      // A result that repeats its call's arguments must not pass for their source.
      const given = new Set(
        (call ? leavesOf(call) : []).flatMap(({ text }) => [text, ...text.split(/[\s=:,;&"']+/)]).map(spelling),
      );
      for (const [key, found] of valuesIn(passage))
        if (!given.has(spelling(found))) keys.set(spelling(found), (keys.get(spelling(found)) ?? new Set()).add(key));
    }
    return [...(keys.get(spelling(value)) ?? [])].some((key) => firstFit(key, [field]) !== undefined);
  });
}
