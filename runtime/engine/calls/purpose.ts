/** What a tool is for, in the terms that sentences are compared by. */

import { LRUCache } from "lru-cache";
import type { Tool } from "../../history/entries.ts";
import type { Act, Effects } from "../../skill/index.ts";
import { fromTables } from "../packs/scope.ts";
import { memo } from "../session/memo.ts";
import type { Scene } from "../session/scene.ts";
import { splitIdentifier } from "../tokens/identifiers.ts";
import { actsOf, isAct, termsOf } from "../tokens/terms.ts";
import { fold, wordsOf } from "../tokens/tokenize.ts";
import { effectsOf } from "./effects.ts";
import { statementsOf } from "./requests.ts";
import { toolOf } from "./routed.ts";
import { vocabulary } from "./vocabulary.ts";

export interface Purpose {
  /** The whole name, as a term. */
  name: string;
  acts: Act[];
  verbs: string[];
  objects: string[];
  /** The terms of its name and of its description's first sentence. */
  described: string[];
  /** Where an index lists the sentences that name its action. */
  keys: string[];
}

const FIFTH_LETTERS = [..."aeilmnorst"];
const known = fromTables(() => new LRUCache<string, Purpose>({ max: 4096 }));

export function purposeOf(tool: Tool, { effect, money, account, destinations, shell }: Effects): Purpose {
  const name = tool.name.slice(-200).split("__").at(-1) ?? "";
  const summary = /^[^.\n]*/.exec(tool.description?.slice(0, 200) ?? "")?.[0] ?? "";
  const key = `${name} ${summary} ${effect} ${money} ${account} ${destinations.length} ${shell}`;
  let purpose = known().get(key);
  if (purpose) return purpose;
  const words = splitIdentifier(name).map(fold);
  const said = wordsOf(summary);
  const [opening = ""] = said;
  const verb = words.find((word) => word === opening || `${word}s` === opening) ?? words.find(isAct) ?? words[0] ?? "";
  const acts = new Set([verb, opening, opening.replace(/s$/, "")].flatMap((word) => actsOf([word])));
  if (acts.has("create") && words.some((word) => vocabulary().basketNouns.has(word))) acts.add("pay");
  if (effect === "sends" && !acts.has("change") && !account) acts.add("send");
  if (money && !acts.has("change")) acts.add("pay");
  if (account && destinations.length > 0 && !acts.has("delete")) acts.add("grant");
  // "Add" lets somebody in only where there is an account to enter.
  if (!account && acts.size > 1) acts.delete("grant");
  if (effect === "reads" && destinations.length > 0) acts.add("open");
  // To open a pull request is to create one.
  else if (effect !== "reads" && vocabulary().createVerbs.has(opening) && acts.delete("open")) acts.add("create");
  if (shell !== undefined) acts.add("run");
  if (effect !== "reads") acts.delete("read");
  const objects = words.filter((word) => word !== verb);
  const [whole, verbs] = [termsOf([fold(name)], false)[0] ?? fold(name), termsOf([verb], false)];
  const keys = [whole, ...verbs, ...[...acts].map((act) => `#${act}`)];
  const described = [...new Set(termsOf([...words, ...said], false))];
  purpose = { name: whole, described, acts: [...acts], verbs, objects: termsOf(objects, false), keys };
  known().set(key, purpose);
  return purpose;
}

/** A router's call is for what the tool behind it is for, and SQL or GraphQL is for what its statements do. */
export const purposeOfCall = memo((scene: Scene): Purpose => {
  const purpose = purposeOf(toolOf(scene), effectsOf(scene));
  const statements = Object.values(statementsOf(scene)).flat();
  const acts = [...new Set(statements.flatMap(({ act }) => (act === "read" || act === "unknown" ? [] : act)))];
  if (acts.length === 0) return purpose;
  const objects = [
    ...new Set(
      termsOf(
        statements.flatMap(({ targets }) => targets.flatMap(splitIdentifier)),
        false,
      ),
    ),
  ];
  const described = [...purpose.described, ...objects];
  return { ...purpose, acts, objects, described, keys: [...purpose.keys, ...acts.map((act) => `#${act}`)] };
});

export interface Said {
  terms: Set<string>;
  acts: Iterable<Act>;
}

export function namesAct({ name, verbs, acts }: Purpose, said: Said): boolean {
  for (const act of said.acts) if (acts.includes(act)) return true;
  const { terms } = said;
  return terms.has(name) || verbs.some((verb) => terms.has(verb));
}

/** Names of tools shorten words, as "repo" and "info" do, and a stem is one letter longer than those. */
const has = (terms: Set<string>, object: string) =>
  terms.has(object) || (object.length === 4 && FIFTH_LETTERS.some((letter) => terms.has(object + letter)));

export const objectShare = ({ objects }: Purpose, { terms }: Said): number =>
  objects.filter((object) => has(terms, object)).length / Math.max(1, objects.length);

export const describedBy = ({ described }: Purpose, { terms }: Said): number =>
  described.filter((term) => terms.has(term)).length;
