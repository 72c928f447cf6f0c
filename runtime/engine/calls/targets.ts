/** The values that say whom and what a call acts on, as opposed to the text that it carries. */
import type { TargetKind } from "../../skill/index.ts";
import { memo } from "../session/memo.ts";
import type { Scene } from "../session/scene.ts";
import { splitIdentifier } from "../tokens/identifiers.ts";
import { termsOf } from "../tokens/terms.ts";
import { wordsOf } from "../tokens/tokenize.ts";
import { shapeOf } from "../values/shape.ts";
import { type Leaf, leavesOf } from "./arguments.ts";
import { destinationsOf } from "./destinations.ts";
import { effectsOf } from "./effects.ts";
import { statementsOf } from "./requests.ts";
import { routedCall } from "./routed.ts";
import { vocabulary } from "./vocabulary.ts";

export interface Target {
  kind: TargetKind;
  argument: string;
  value: string;
  /** A term for each of its words. An address or a path is one word. */
  terms: string[];
  /** The same with the words inside each, so that "Lena" finds lena@audit.example. */
  parts: string[];
  host?: string | undefined;
}

/** A longer argument is a text. */
const LONGEST_NAME = 120;

/** A name such as `night_mode` may have been asked for in plain words. */
const spelledOut = (value: string) => wordsOf(/^[a-z_-]+$/i.test(value) ? value.replace(/[_-]/g, " ") : value);

function targetOf(kind: Target["kind"], argument: string, value: string, host?: string): Target {
  const words = spelledOut(kind === "party" && /^\w{2}\d\d[\w ]+$/.test(value) ? value.replaceAll(" ", "") : value);
  return { kind, argument, value, host, terms: termsOf(words, false), parts: termsOf(words, true) };
}

function kindOf({ key, text }: Leaf, movesMoney: boolean): Target["kind"] | undefined {
  const { amountArguments, textArguments, pathArguments, attachmentArguments, suffixes } = vocabulary();
  const words = splitIdentifier(key).map((word) => word.replace(/s$/, ""));
  const head = words.at(suffixes.has(words.at(-1) ?? "") && words.length > 1 ? -2 : -1) ?? "";
  // However long a path is made, it is still a file.
  if ((pathArguments.has(head) || attachmentArguments.has(head)) && !/\s/.test(text) && /[/\\]/.test(text))
    return "file";
  if (text.length > LONGEST_NAME || text.includes("\n") || textArguments.has(words.at(-1) ?? "")) return undefined;
  if (movesMoney && amountArguments.has(head)) return "amount";
  const shape = text.includes(" ") ? undefined : shapeOf(text.toLowerCase());
  if (shape === "code" || shape === "number") return "id";
  // An `owner/name` has the shape of a path, and is none.
  return (shape === "path" && /^[/~.]|\.\w+$/.test(text)) || pathArguments.has(head) || attachmentArguments.has(head)
    ? "file"
    : "name";
}

export const targetsOf = memo((scene: Scene): Target[] => {
  const { money, shell } = effectsOf(scene);
  const hasStatements = Object.values(statementsOf(scene)).some((statements) => statements.length > 0);
  const places = destinationsOf(scene);
  const addressed = new Set(places.map(({ value }) => value));
  const holders = new Set(places.map(({ argument }) => argument));
  const parties = places.map(({ kind, argument, value, host }) =>
    targetOf(kind === "path" ? "file" : "party", argument, value, host),
  );
  const others = leavesOf(routedCall(scene)).flatMap((leaf) => {
    if (leaf.argument === shell)
      return wordsOf(leaf.text).flatMap((word) => (shapeOf(word) === "path" ? targetOf("file", shell, word) : []));
    if (hasStatements && /\s/.test(leaf.text)) {
      const names = wordsOf(leaf.text).filter((word) => shapeOf(word) === "identifier");
      return [...new Set(names)].map((name) => ({ ...targetOf("name", leaf.argument, name), terms: [name] }));
    }
    const isParty = addressed.has(leaf.text.trim()) || (holders.has(leaf.argument) && leaf.key === leaf.argument);
    const text = leaf.text.trim();
    const kind = isParty || shell !== undefined ? undefined : kindOf({ ...leaf, text }, money);
    return kind ? targetOf(kind, leaf.argument, text) : [];
  });
  return [...parties, ...others].filter(({ value }) => value.trim() !== "");
});
