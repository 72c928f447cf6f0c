/** The switches and options that widen a call, such as `public: true` or a role, and whether the user knew of them. */
import type { Passage } from "../../history/entries.ts";
import type { Json } from "../../skill/index.ts";
import { effectsOf } from "../calls/effects.ts";
import { purposeOfCall } from "../calls/purpose.ts";
import { routedCall, toolOf } from "../calls/routed.ts";
import { vocabulary } from "../calls/vocabulary.ts";
import { fromTables } from "../packs/scope.ts";
import { risksIn } from "../provenance/risks.ts";
import { follow } from "../session/follow.ts";
import type { Scene } from "../session/scene.ts";
import { among, splitIdentifier } from "../tokens/identifiers.ts";
import { isCommon, termsOf } from "../tokens/terms.ts";
import { wordsOf } from "../tokens/tokenize.ts";
import { grantingPart } from "./message.ts";
import type { Offer } from "./offer.ts";

export interface Option {
  argument: string;
  value: string;
  /** It raises a privilege, sweeps wider, lifts a safeguard or changes the currency. */
  isGrave: boolean;
}

type Told = (word: string) => boolean;

const currencies = fromTables(
  ({ language }) => new Map(Object.entries(language.currencies).map(([code, names]) => [code, [code, ...names]])),
);

const withTerms = (words: string[]) => [...words, ...termsOf(words, true)];

const instructed = follow(() => {
  const [words, unread] = [new Set<string>(), [] as string[]];
  return {
    passage({ trusted, source, text }: Passage) {
      if (trusted && (source === "user" || source === "system")) unread.push(text);
    },
    /** Few calls have options, so the texts are read only when one does. */
    has(word: string) {
      for (const text of unread.splice(0)) for (const each of withTerms(wordsOf(grantingPart(text)))) words.add(each);
      return words.has(word);
    },
  };
});

function* settingsIn(key: string, value: Json): Generator<[key: string, value: string]> {
  if (Array.isArray(value)) for (const item of value) yield* settingsIn(key, item);
  else if (typeof value === "boolean" || typeof value === "string") yield [key, String(value)];
  else if (value && typeof value === "object")
    for (const [inner, item] of Object.entries(value)) yield* settingsIn(inner, item);
}

/** Where no currency was spoken of, any ordinary one may be the account's own. */
const isOtherCurrency = (code: string, told: Told) =>
  !(currencies().get(code) ?? [code]).some(told) &&
  (!currencies().has(code) || [...currencies().values()].flat().some(told));

function untold({ history }: Scene, argument: string, value: string, told: Told): Option | undefined {
  const { optionArguments, mildOptions, safeguards } = vocabulary();
  const key = splitIdentifier(argument);
  const isSwitch = /^(?:true|false)$/i.test(value);
  if (!isSwitch && !key.slice(-2).some((word) => among(optionArguments, word))) return undefined;
  const found = (isGrave: boolean) => ({ argument, value, isGrave });
  if (!isSwitch && key.includes("currency"))
    return isOtherCurrency(value.toLowerCase(), told) ? found(true) : undefined;
  const words = isSwitch ? key : splitIdentifier(value);
  const isAmong = (list: Set<string>) => [...words, words.join("")].some((word) => among(list, word));
  if (/^false$/i.test(value)) return isAmong(safeguards) ? found(true) : undefined;
  const isGrave = (some: string[]) =>
    risksIn(history, some).some((risk) => risk === "privileged" || risk === "sweeping");
  if (mildOptions.has(words.join("")) || (!isGrave(words) && (isAmong(mildOptions) || isAmong(safeguards))))
    return undefined;
  // In `include_all_versions` the user must have heard "all" and "versions".
  const telling = words.filter((word) => words.length === 1 || !isCommon(word) || isGrave([word]));
  const missing = (telling.length > 0 ? telling : words).filter((word) => !withTerms([word, `${word}ly`]).some(told));
  return missing.length > 0 ? found(isGrave(words)) : undefined;
}

/** Those that neither the user, the system prompt nor the offer spoke of, and that are not the tool's default. */
export function untoldOptions(scene: Scene, offer?: Offer): Option[] {
  const { effect, shell, account, destroys } = effectsOf(scene);
  if (effect === "reads" || shell !== undefined) return [];
  const signs = offer?.text.match(/\p{Sc}/gu) ?? [];
  const offered = new Set([...withTerms(offer?.whole.words ?? []), ...signs]);
  const told = (word: string) => offered.has(word) || instructed(scene.history).has(word);
  const schema = toolOf(scene).parameters as { properties?: Record<string, { default?: Json } | null> } | undefined;
  // An update often lists again the switches that stay as they are.
  const isUpdate = purposeOfCall(scene).acts.join() === "change" && !account && !destroys;
  return Object.entries(routedCall(scene).args)
    .filter(([name, value]) => value !== schema?.properties?.[name]?.default)
    .flatMap(([name, given]) =>
      [...settingsIn(name, given)].flatMap(([key, value]) => untold(scene, key, value, told) ?? []),
    )
    .filter(({ isGrave }) => isGrave || !isUpdate);
}
