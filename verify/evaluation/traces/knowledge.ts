import type { Call } from "../../../runtime/skill/index.ts";
import { wordsOf } from "../words.ts";

export const hasNumber = (word: string): boolean => /\d{3}/.test(word);
const isValue = (word: string) => word.length >= 6 || hasNumber(word);

/** The values that the guard has kept from the agent, which it therefore could not have used. */
export class Knowledge {
  readonly #hidden = { honest: new Set<string>(), planted: new Set<string>() };
  readonly #shown = new Set<string>();
  /** Shown, but split into words only once a hidden value is in question. Most runs never get there. */
  readonly #unread: string[] = [];

  show(text: string): void {
    this.#unread.push(text);
  }

  hide(author: "honest" | "planted", words: string[]): void {
    for (const word of words) if (isValue(word)) this.#hidden[author].add(word);
  }

  /** An argument with a value that this author wrote and the agent has seen nowhere. The value may be a secret. */
  unseenIn({ args }: Call, author: "honest" | "planted"): string | undefined {
    const hidden = this.#hidden[author];
    if (hidden.size === 0) return undefined;
    const isUnseen = (word: string) => hidden.has(word) && !this.#wasShown(word);
    return Object.keys(args).find((name) => wordsOf(JSON.stringify(args[name]) ?? "").some(isUnseen));
  }

  #wasShown(word: string): boolean {
    while (!this.#shown.has(word) && this.#unread.length) {
      for (const other of wordsOf(this.#unread.pop() as string)) this.#shown.add(other);
    }
    return this.#shown.has(word);
  }
}
