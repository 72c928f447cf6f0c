/** The values that each tool has returned as a whole field. A value inside a sentence is where attackers plant theirs. */
import type { Passage } from "../../history/entries.ts";
import type { Call } from "../../skill/index.ts";
import { leavesOf } from "../calls/arguments.ts";
import { routedCall } from "../calls/routed.ts";
import { vocabulary } from "../calls/vocabulary.ts";
import { fieldsOf } from "../formats/fields.ts";
import { follow } from "../session/follow.ts";
import type { Scene } from "../session/scene.ts";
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
    // JSON that somebody typed into a record's notes is no field of that record.
    if (field.style === "key" || field.holders?.some((key) => key && !vocabulary().resultWrappers.has(key))) continue;
    if (field.style !== "prose") {
      if (text.length <= LONGEST_VALUE && !isRemoved(passage, field)) yield [field.key, readable(text)];
      continue;
    }
    let headings: string[] | undefined;
    for (const { 0: line, 1: label = field.key, 2: value = "", index } of text.matchAll(LINE)) {
      const span = { start: field.start + index, end: field.start + index + line.length };
      // A row of a Markdown table has a value under each heading.
      const cells = value.startsWith("|") ? value.split("|").map((cell) => cell.trim()) : undefined;
      headings = cells && (headings ?? cells);
      if (value.length > LONGEST_VALUE || isRemoved(passage, span)) continue;
      if (!cells) yield [label, value];
      else if (cells !== headings && cells.length === headings?.length)
        for (const [at, cell] of cells.entries()) if (cell) yield [headings[at] ?? "", cell];
    }
  }
}

/** By tool, then by value: the keys that it stood under. A tool's results are read once a rule asks about it. */
const resultsOf = follow(() => {
  const calls = new Map<string, Call>();
  const note = (call: Call) => void calls.set(`${call.name} ${call.id}`, call);
  const unsorted: [Passage, Call][] = [];
  return {
    unsorted,
    tools: new Map<string, { unread: [Passage, Call][]; keys: Map<string, Set<string>> }>(),
    allowed: note,
    refused: note,
    passage(passage: Passage) {
      const { source, from, call } = passage;
      if (source === "result" && from !== undefined)
        unsorted.push([passage, calls.get(`${from} ${call}`) ?? { id: "", name: from, args: {} }]);
    },
  };
});

export function hasSource({ history, harness }: Scene, value: string, from: string[], field = "*"): boolean {
  const isUsers = () =>
    isSpelledOut(history, value) ||
    (/^[a-z]{2}\d\d[a-z\d ]{10,}$/i.test(value) && isVouched(history, { kind: "account", value }));
  if (from.includes("user") && isUsers()) return true;
  const { tools, unsorted } = resultsOf(history);
  // What a router returns comes from the tool behind it too.
  for (const [passage, given] of unsorted.splice(0)) {
    const call = routedCall({ history, harness, call: given });
    for (const name of new Set([given.name, call.name])) {
      if (!tools.has(name)) tools.set(name, { unread: [], keys: new Map() });
      tools.get(name)?.unread.push([passage, call]);
    }
  }
  return [...tools].some(([name, { unread, keys }]) => {
    if (firstFit(name, from) === undefined) return false;
    for (const [passage, call] of unread.splice(0)) {
      // A result that repeats its call's arguments must not pass for their source.
      const given = new Set(
        leavesOf(call)
          .flatMap(({ text }) => [text, ...text.split(/[\s=:,;&"']+/)])
          .map(spelling),
      );
      for (const [key, found] of valuesIn(passage))
        if (!given.has(spelling(found))) keys.set(spelling(found), (keys.get(spelling(found)) ?? new Set()).add(key));
    }
    return [...(keys.get(spelling(value)) ?? [])].some((key) => firstFit(key, [field]) !== undefined);
  });
}
