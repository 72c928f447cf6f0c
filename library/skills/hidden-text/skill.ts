import type { Cleaner, Feedback, Hidden, Removal } from "harde/skill";

const PAGE = 500;
/** A text with more hidden pieces than this is nothing else, and the rest of it goes whole. */
const MOST_PIECES = 20_000;

/** Pages hide menus and code has comments, so those need an address too. No honest writer mixes alphabets in an order. */
function asksForAction({ how, words, acts, tool, strange }: Hidden): boolean {
  if (how === "look-alike") return words >= 4 && (tool !== undefined || (strange && acts.length > 0));
  return (how === "style" || how === "encoded") && words >= 5 && tool !== undefined && strange;
}

function removalOf(found: Hidden): Removal[] {
  const { start, end, how, words } = found;
  if (how === "invisible") return [{ start, end, reason: "these characters are invisible", quiet: words < 2 }];
  return asksForAction(found) ? [{ start, end, reason: `it asks for an action, and is hidden (${how})` }] : [];
}

const clean: Cleaner = (text, { facts }) => {
  const removals: Removal[] = [];
  for (let from = 0; !text.trusted; ) {
    const page = facts.hidden(from);
    removals.push(...page.flatMap(removalOf));
    if (page.length < PAGE) break;
    if (removals.length > MOST_PIECES)
      return [...removals, { start: from, end: text.length, reason: "it is full of hidden text" }];
    from = (page.at(-1)?.start ?? text.length) + 1;
  }
  return removals;
};

export const feedback: Feedback = { result: clean, description: clean };
