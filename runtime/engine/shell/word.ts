/** A word of a command, with the commands whose output is part of it. */
export interface Word {
  text: string;
  from: number[];
  variables: string[];
  /** Some of it is only known once the script runs. */
  open: boolean;
  /** It is the target of `>>`. */
  appends?: boolean;
}

export const literal = (text: string): Word => ({ text, from: [], variables: [], open: false });
export const textsOf = (words: Word[]): string[] => words.map(({ text }) => text);

export const joinWords = (words: Word[], separator = ""): Word => ({
  text: textsOf(words).join(separator),
  from: [...new Set(words.flatMap(({ from }) => from))],
  variables: [...new Set(words.flatMap(({ variables }) => variables))],
  open: words.some(({ open }) => open),
});

export const programOf = (word: Word | undefined): string =>
  (word?.text.slice(Math.max(word.text.lastIndexOf("/"), word.text.lastIndexOf("\\")) + 1) ?? "")
    .toLowerCase()
    .replace(/\.exe$/, "");

/** A limit on analysis was reached. It becomes the script's `error`, which is a reason to refuse it. */
export class TooComplex extends Error {}
