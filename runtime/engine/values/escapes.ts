/**
 * An escape ends in a letter, which would join the value after it, as in `\nAKIA…` or `ESC[31mAKIA…`. Each of its
 * characters becomes a blank, so that offsets hold.
 */

/** A terminal's colour or cursor code, as it is sent or as JSON, a shell or source code spells it. */
const TERMINAL_CODE = /(?:\p{Cc}(?<![\t\n\r])|\\{1,4}(?:u001[bB]|x1[bB]|0?33|e))\[[\d;?]{0,40}[A-Za-z]/gu;

export const withoutTerminalCodes = (text: string): string =>
  text.includes("\\") || text.includes("\x1b") ? text.replace(TERMINAL_CODE, ({ length }) => " ".repeat(length)) : text;

/** `blank` stands for an escaped line break or tab. */
export function withoutEscapes(text: string, blank: " " | "\n" = " "): string {
  const plain = withoutTerminalCodes(text);
  return plain.includes("\\") ? plain.replace(/\\[nrt]/g, blank + blank) : plain;
}
