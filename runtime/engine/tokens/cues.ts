/** Finds the language table's cues: the words by which people agree, refuse and forbid. */
import type { Tables } from "../../library/types.ts";
import { fromTables } from "../packs/scope.ts";
import { wordsOf } from "./tokenize.ts";

export type Cue = keyof Tables["language"]["cues"];

interface Node {
  cues: Cue[];
  next: Map<string, Node>;
}

const NONE: Cue[] = [];

const trie = fromTables(({ language }) => {
  const root: Node = { cues: [], next: new Map() };
  for (const [cue, entries] of Object.entries(language.cues)) {
    for (const entry of entries ?? []) {
      let node = root;
      for (const word of wordsOf(entry)) {
        const child = node.next.get(word) ?? { cues: [], next: new Map() };
        node.next.set(word, child);
        node = child;
      }
      node.cues.push(cue as Cue);
    }
  }
  return root;
});

/** The tables of skills that are older than packs have none. */
export const hasCues = (): boolean => trie().next.size > 0;

/** Divides folded words into the longest cues and the single words between them. */
export function cuesIn(words: string[]): { first: number; length: number; cues: Cue[] }[] {
  const found = [];
  for (let first = 0; first < words.length; ) {
    let [length, cues] = [1, NONE];
    let node = trie().next.get(words[first] as string);
    for (let end = first + 1; node; node = node.next.get(words[end++] ?? ""))
      if (node.cues.length > 0) [length, cues] = [end - first, node.cues];
    found.push({ first, length, cues });
    first += length;
  }
  return found;
}
