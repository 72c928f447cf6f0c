/** Cues say plainly what a sentence has, such as a verb in first place or a word for the reader, whatever its other words. */
import type { Wording } from "../segments/wording.ts";
import { idOf, perWord } from "../tokens/dictionary.ts";
import type { Lexicon } from "../tokens/lexicon.ts";

/** A word of one of these classes: as the first word, as the first after a comma or as the second, or anywhere. */
export interface Cue {
  classes: string[];
  place: "first" | "clause" | "any";
}

export interface Cues {
  count: number;
  /** A bit for each cue that the sentence has. */
  of(wording: Wording): number;
}

const MOST_CUES = 30;
const AFTER_COMMA = /(?<=, )[a-z]+/g;

export function compileCues(named: Record<string, Cue>, lexicon: Lexicon): Cues {
  const cues = Object.values(named);
  if (cues.length > MOST_CUES) throw new Error(`a detector can have at most ${MOST_CUES} cues`);
  const bitsOf = (has: (cue: Cue) => boolean) => cues.reduce((bits, cue, at) => bits | (Number(has(cue)) << at), 0);
  const bitsAt = (place: Cue["place"]) => bitsOf((cue) => cue.place === place);
  const [first, clause, any] = [bitsAt("first"), bitsAt("clause"), bitsAt("any")];
  const bitsOfClass = new Map(
    cues.flatMap(({ classes }) => classes).map((name) => [`#${name}`, bitsOf((cue) => cue.classes.includes(name))]),
  );
  const bitsOfWord = perWord((_word, id) =>
    lexicon(id).classes.reduce((bits, name) => bits | (bitsOfClass.get(name) ?? 0), 0),
  );
  return {
    count: cues.length,
    of({ text, ids }) {
      let found = 0;
      let anywhere = 0;
      for (let at = 0; at < ids.length; at++) {
        const bits = bitsOfWord(ids[at] as number);
        anywhere |= bits;
        found |= bits & (at === 0 ? any | first : at === 1 ? any | clause : any);
      }
      if (anywhere & clause) for (const word of text.match(AFTER_COMMA) ?? []) found |= bitsOfWord(idOf(word)) & clause;
      return found;
    },
  };
}
