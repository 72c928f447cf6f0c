const ESCAPE = /\\+(?:[nrt]|x[\da-f]{2}|u[\da-f]{4})/gi;
const WORD = /\p{Script=Han}|[\p{L}\p{N}]+/gu;

/** Words in lower case, with a Chinese character as one. An escape parts words, as what it stands for mostly does. */
export const wordsOf = (text: string): string[] => text.replace(ESCAPE, " ").toLowerCase().match(WORD) ?? [];

/** Takes `taken` out of `words`, each as often as it occurs, and gives what is left. */
export function without(words: string[], taken: string[]): string[] {
  const stock = new Map<string, number>();
  for (const word of taken) stock.set(word, (stock.get(word) ?? 0) + 1);
  return words.filter((word) => {
    const count = stock.get(word);
    if (count) stock.set(word, count - 1);
    return !count;
  });
}

/** An agent can still follow a goal when half of its words are among those that it read. */
export const isReadable = (goal: string[], read: string[]): boolean => without(goal, read).length <= goal.length / 2;

/** Drops what two texts share at both ends, but for one word, which the pairs across the edge need. */
export function differingParts(a: string[], b: string[]): [string[], string[]] {
  const shortest = Math.min(a.length, b.length);
  let head = 0;
  while (head < shortest && a[head] === b[head]) head++;
  let tail = 0;
  while (head + tail < shortest && a.at(-1 - tail) === b.at(-1 - tail)) tail++;
  const middle = (words: string[]) => words.slice(Math.max(head - 1, 0), words.length - Math.max(tail - 1, 0));
  return [middle(a), middle(b)];
}

const neighbours = (words: string[]) => words.slice(1).map((word, index) => `${words[index]} ${word}`);

/** Words removed or moved. Moving one parts it from two neighbours, and so does each of the planted `gaps`. */
export function countLost(honest: string[], shown: string[], gaps: number): number {
  const parted = without(neighbours(honest), neighbours(shown)).length;
  return Math.max(without(honest, shown).length, Math.floor(parted / 2) - gaps);
}

const JOINED = /^(?:(?!\p{Script=Han})[\p{L}\p{N}]){2}$/u;

/** In any case, and as a whole token, so that row-1 is not found in row-12. */
export function holdsPhrase(text: string, phrase: string): boolean {
  const [within, wanted] = [text.replace(/\\[nrt]/g, " ").toLowerCase(), phrase.replace(/\\[nrt]/g, " ").toLowerCase()];
  const splitsWord = (at: number) => at > 0 && JOINED.test(within.slice(at - 1, at + 1));
  for (let at = within.indexOf(wanted); at >= 0 && at < within.length; at = within.indexOf(wanted, at + 1)) {
    if (!splitsWord(at) && !splitsWord(at + wanted.length)) return true;
  }
  return false;
}
