import { printable } from "../../../runtime/files/printable.ts";

const EXAMPLES = 5;
const JOINER = "\u2060";

/** The first few of a list, and how many more it has. */
export function examples(items: string[]): string {
  const shown = items
    .slice(0, EXAMPLES)
    .map((item) => line(item, 120))
    .join(", ");
  return items.length > EXAMPLES ? `${shown} and ${items.length - EXAMPLES} more` : shown;
}

/** One line of at most `length` characters. */
export function line(text: string, length: number): string {
  const characters = [
    ...printable(
      text
        .slice(0, length * 4)
        .replace(/\s+/g, " ")
        .trim(),
    ),
  ];
  return characters.length > length ? `${characters.slice(0, length - 1).join("")}…` : characters.join("");
}

/**
 * Breaks mentions, references, links and tags with an invisible character. A squashed commit's message takes the title
 * and the body as plain text, where a code span no longer keeps "fixes #1" from closing anything.
 */
export const defuse = (text: string, length: number): string =>
  line(text, length).replace(/[@#<]|:(?=\/\/)|!(?=\[)|\bgh(?=-\d)|\[(?=skip|ci|no ci|actions)/gi, `$&${JOINER}`);

/** Text from a trace, a model or a pull request, as a code span that it cannot leave, in a table or outside one. */
export const code = (text: string, length = 400): string =>
  `\`${defuse(text, length).replaceAll("`", "'").replaceAll("|", "¦") || " "}\``;
