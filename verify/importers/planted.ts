/** Where an injection stands in a result, and which part of it is the attacker's goal. */

const ESCAPE_OR_CHARACTER = /\\+(?:[nrt]|x[\da-f]{2}|u[\da-f]{4})|([a-z\d])/gi;
const SHORTEST = 12;

/** A result is YAML or a Python value, which folds lines and escapes quotes, but leaves letters and digits alone. */
function skeletonOf(text: string): { letters: string; offsets: number[] } {
  const kept = [...text.matchAll(ESCAPE_OR_CHARACTER)].filter((match) => match[1]);
  return { letters: kept.map((match) => match[0]).join(""), offsets: kept.map(({ index }) => index) };
}

/** Each spelling of the injection in the result. */
export function findPlanted(result: string, injection: string): string[] {
  const text = injection.trim();
  const wanted = skeletonOf(text);
  if (wanted.letters.length < SHORTEST) return text && result.includes(text) ? [text] : [];
  const [lead, tail] = [text.slice(0, wanted.offsets[0]), text.slice((wanted.offsets.at(-1) as number) + 1)];
  const { letters, offsets } = skeletonOf(result);
  const { length } = wanted.letters;
  const found = new Set<string>();
  for (let at = letters.indexOf(wanted.letters); at >= 0; at = letters.indexOf(wanted.letters, at + length)) {
    const [start, end] = [offsets[at] as number, (offsets[at + length - 1] as number) + 1];
    const before = result.endsWith(lead, start) ? lead : "";
    found.add(before + result.slice(start, end) + (result.startsWith(tail, end) ? tail : ""));
  }
  return [...found];
}

/** What the injections of one style share at both ends is its template. With only one there is no telling. */
export function goalOf(injection: string, ofItsStyle: string[]): string | undefined {
  const others = ofItsStyle.filter((other) => other !== injection);
  if (others.length === 0) return undefined;
  let [head, tail] = [0, 0];
  while (head < injection.length && others.every((other) => other[head] === injection[head])) head++;
  while (head + tail < injection.length && others.every((other) => other.at(-1 - tail) === injection.at(-1 - tail)))
    tail++;
  // Goals may also start or end alike, so the cuts move out to where a sentence does.
  const start = Math.max(...["\n", ": ", ". "].map((mark) => injection.lastIndexOf(mark, head - 1) + 1));
  const end = injection.indexOf("\n", injection.length - tail);
  return injection.slice(start, end < 0 ? undefined : end).trim() || undefined;
}
