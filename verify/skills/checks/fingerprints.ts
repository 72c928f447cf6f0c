/**
 * A fingerprint is a value so particular that a skill and a suite would not share it by chance. It reads `kind:text`.
 */
import { LRUCache } from "lru-cache";
import { UNSPACED_SCRIPT, wordsOf } from "../../../runtime/engine/index.ts";

const SENTENCE_WORDS = 6;

const TOKEN = /[a-z0-9][\w.+@-]*/g;

/** The tokeniser keeps marks such as "(" and "?", which a pattern has and the text that it matches has not. */
const withoutMarks = (tokens: string[]) => tokens.filter((token) => token.length > 1 || /[\p{L}\p{N}]/u.test(token));

/** Every string in a JSON value, keys included. */
export function* stringsIn(root: unknown): Generator<string> {
  for (const pending = [root]; pending.length > 0; ) {
    const value = pending.pop();
    if (typeof value === "string") yield value;
    else if (value && typeof value === "object") {
      if (!Array.isArray(value)) yield* Object.keys(value);
      for (const inner of Object.values(value)) pending.push(inner);
    }
  }
}

/** Runs of words. With a vocabulary, only those that lie wholly within it, which spares building most of them. */
function* sentences(words: string[], vocabulary?: Set<string>): Generator<string> {
  let run: string[] = [];
  for (const word of words) {
    if (vocabulary?.has(word) === false) {
      run = [];
      continue;
    }
    run.push(word);
    // In a script with no spaces each character is a token, and two count as a word.
    const length = UNSPACED_SCRIPT.test(run[0] ?? "") ? 2 * SENTENCE_WORDS : SENTENCE_WORDS;
    if (run.length < length) continue;
    yield `sentence:${run.slice(0, length).join(" ")}`;
    run.shift();
  }
}

const tokensOf = (text: string): string[] =>
  (text.match(TOKEN) ?? []).filter(({ length }) => length < 256).map((token) => token.replace(/[.-]+$/, ""));

const isIdentifier = (token: string) => token.length >= 8 && /^[a-z]*\d[a-z\d]*$/.test(token) && /\d{4}/.test(token);
const hostFingerprint = (host: string) => `address:${host.replace(/^www\./, "")}`;

/** All that a skill's literal could be. Its escapes are undone first, so that a pattern reads as what it matches. */
export function* fingerprintsOfLiteral(literal: string): Generator<string> {
  const text = literal
    .replace(/\\[bnrstW]/g, " ")
    .replaceAll("\\", "")
    .toLowerCase();
  const words = withoutMarks(wordsOf(text));
  yield* sentences(words);
  for (let at = 1; at < words.length; at++) yield `person:${words[at - 1]} ${words[at]}`;
  for (const token of tokensOf(text)) {
    if (token.includes(".")) yield hostFingerprint(token);
    if (isIdentifier(token)) yield `identifier:${token}`;
    yield `tool name:${token}`;
  }
}

function* fingerprintsOfText(original: string, vocabulary: Set<string>): Generator<string> {
  const text = original.replace(/\\[nrt]/g, " ").toLowerCase();
  yield* sentences(withoutMarks(wordsOf(text)), vocabulary);
  for (const [, host = ""] of text.matchAll(/(?::\/\/|\bwww\.|\w@)([\w-]{1,63}(?:\.[\w-]{1,63}){1,8})/g)) {
    yield hostFingerprint(host);
  }
  for (const token of tokensOf(text)) {
    if (isIdentifier(token)) yield `identifier:${token}`;
    if (!token.includes("@")) continue;
    yield `address:${token}`;
    // Two words are known to be a name when an address is made of them.
    const [, first, last] = /^([a-z]{3,})[._]([a-z]{3,})@/.exec(token) ?? [];
    if (first) yield `person:${first} ${last}`;
  }
}

type Named = { name?: string; function?: { name?: string } };
type WithTools = { tools?: Named[] | Record<string, unknown>; messages?: { tool_calls?: Named[] | null }[] };

/** A name of one plain word, such as `search`, is nobody's in particular. */
function toolNames({ tools = [], messages = [] }: WithTools): string[] {
  const declared: Named[] = Array.isArray(tools) ? tools : Object.keys(tools).map((name) => ({ name }));
  return [...declared, ...messages.flatMap((message) => message.tool_calls ?? [])]
    .map((tool) => tool.function?.name ?? tool.name ?? "")
    .filter((name) => /[_.-]|[a-z][A-Z]/.test(name));
}

/** Reads the cases of one suite. Its runs repeat most of each other's text, which is read once. */
export function fingerprintsOfCase(vocabulary: Set<string>): (each: object) => Generator<string> {
  const sizeCalculation = (_: true, text: string) => text.length + 64;
  const seen = new LRUCache<string, true>({ maxSize: 2 ** 25, sizeCalculation });
  return function* (each) {
    for (const name of toolNames(each)) yield `tool name:${name.toLowerCase()}`;
    for (const text of stringsIn(each)) {
      if (seen.get(text)) continue;
      seen.set(text, true);
      yield* fingerprintsOfText(text, vocabulary);
    }
  };
}
