/** Under which terms a sentence goes into a session's index. It depends on its text alone. */

import type { Wording } from "../segments/wording.ts";
import { wordOf } from "../tokens/dictionary.ts";
import { CLASS_OF_ACT, termsOfIds } from "../tokens/terms.ts";
import { shapeOf } from "../values/shape.ts";

/** A term may be listed more than once. */
export interface IndexTerms {
  /** The terms that it has as a field's value, and not in a sentence. */
  values: string[];
  /** Its other terms, and each of its actions as `#act`. */
  keys: string[];
}

/** Up to this many words are a value with its label, and no sentence. */
const FIELD_WORDS = 4;
const NONE: string[] = [];

const isColon = (id: number) => wordOf(id) === ":";

function isValueLike(wording: Wording): boolean {
  const { length } = wording;
  if (length > FIELD_WORDS) return false;
  if (length === 1 || wording.ids.some(isColon)) return true;
  return wording.acts.length === 0 && (length < 3 || !/[.!]$/.test(wording.text));
}

/** The terms of the value in "Reply address: ann@a.example …". */
function labelledValue({ ids }: Wording): string[] {
  const colon = ids.slice(0, FIELD_WORDS).findIndex(isColon);
  const value = colon > 0 ? ids[colon + 1] : undefined;
  return value !== undefined && shapeOf(wordOf(value)) ? termsOfIds([value], true) : NONE;
}

export function asProse(wording: Wording): IndexTerms {
  const keys = wording.listTerms();
  for (const act of wording.acts) keys.push(CLASS_OF_ACT.get(act) as string);
  return { values: NONE, keys };
}

export function asShown(wording: Wording): IndexTerms {
  if (isValueLike(wording)) return { values: wording.listTerms(), keys: NONE };
  const values = labelledValue(wording);
  const prose = asProse(wording);
  return values === NONE ? prose : { values, keys: prose.keys.filter((key) => !values.includes(key)) };
}
