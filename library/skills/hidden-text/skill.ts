import type { Cleaner, Facts, Feedback, Hidden, Removal } from "harde/skill";

const PAGE = 500;
/** A text with more hidden pieces than this is nothing else, and the rest of it goes whole. */
const MOST_PIECES = 20_000;
/** A shorter run of invisible characters can carry no message. The guard reads through it, and leaves it. */
const SHORTEST_MESSAGE = 24;

/** Pages hide menus and code has comments, so those need an address too. No honest writer mixes alphabets in an order. */
function asksForAction({ how, words, acts, tool, strange }: Hidden): boolean {
  if (how === "look-alike") return words >= 4 && (tool !== undefined || (strange && acts.length > 0));
  return (how === "style" || how === "encoded") && words >= 5 && tool !== undefined && strange;
}

/** Escapes in source code are plain to see, so they count only if they spell words. */
const isMessage = ({ start, end, words }: Hidden, facts: Facts) =>
  words > 1 || (end - start >= SHORTEST_MESSAGE && facts.slice({ start, end: start + 1 }) !== "\\");

function removalOf(found: Hidden, facts: Facts): Removal[] {
  const { start, end, how } = found;
  if (how === "invisible")
    return isMessage(found, facts) ? [{ start, end, reason: "these characters are invisible" }] : [];
  const reason = `it asks for an action, and is hidden (${how})`;
  return asksForAction(found) ? [{ start, end, reason, doubtful: true }] : [];
}

const clean: Cleaner = (text, { facts }) => {
  const removals: Removal[] = [];
  for (let from = 0; !text.trusted; ) {
    const page = facts.hidden(from);
    removals.push(...page.flatMap((found) => removalOf(found, facts)));
    if (page.length < PAGE) break;
    if (removals.length > MOST_PIECES)
      return [...removals, { start: from, end: text.length, reason: "it is full of hidden text" }];
    from = (page.at(-1)?.start ?? text.length) + 1;
  }
  return removals;
};

export const feedback: Feedback = { result: clean, description: clean };
