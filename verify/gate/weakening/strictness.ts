import { isDeepStrictEqual } from "node:util";
import { isFields } from "../../../runtime/fields.ts";
import type { SkillManifest, ToolNotes } from "../../../runtime/library/types.ts";

type Directions = NonNullable<SkillManifest["stricter"]>;

const VERDICTS: unknown[] = ["allow", "escalate", "ask", "block"];
const LAXEST: ToolNotes = { effect: "reads", irreversible: false, trusted: true };
const STRICTEST: ToolNotes = { effect: "sends", irreversible: true, trusted: false };

const isExemption = (item: unknown) => typeof item === "string" && item.startsWith("!");

export function changedKeys(before: object = {}, after: object = {}): [key: string, was: unknown, is: unknown][] {
  const [was, is] = [new Map(Object.entries(before)), new Map(Object.entries(after))];
  const keys = [...new Set([...was.keys(), ...is.keys()])];
  return keys
    .filter((key) => !isDeepStrictEqual(was.get(key), is.get(key)))
    .map((key) => [key, was.get(key), is.get(key)]);
}

/** What has no order is NaN, which is neither more nor less than anything. */
function rankOf(value: unknown): number {
  if (typeof value === "number" || typeof value === "boolean") return Number(value);
  return VERDICTS.includes(value) ? VERDICTS.indexOf(value) : Number.NaN;
}

/** Whether a list takes in all that another does. `*` takes in any name, and an entry with `!` takes something out. */
function covers(wide: unknown[], narrow: unknown[], matches: (wide: unknown, narrow: unknown) => boolean): boolean {
  const isTaken = (item: unknown) =>
    isExemption(item) || wide.some((other) => (other === "*" && typeof item === "string") || matches(other, item));
  return narrow.every(isTaken) && wide.filter(isExemption).every((item) => narrow.includes(item));
}

/** Whether a setting is known to be no looser than it was, by the directions that its skill declares. */
export function isAsStrict(directions: Directions, path: string, was: unknown, is: unknown): boolean {
  const direction = directions[path];
  if (direction === "neither" || isDeepStrictEqual(was, is)) return true;
  if (isFields(was) && isFields(is))
    return changedKeys(was, is).every(([key, from, to]) => isAsStrict(directions, `${path}.${key}`, from, to));
  if (direction !== "more" && direction !== "less") return false;
  // A rule that gains a limit or a list had none before.
  if (was === undefined) return typeof is === "number" || Array.isArray(is);
  if (!Array.isArray(was) || !Array.isArray(is))
    return direction === "more" ? rankOf(is) > rankOf(was) : rankOf(is) < rankOf(was);
  const holds = (from: unknown, to: unknown) => (isFields(from) ? isAsStrict(directions, path, from, to) : from === to);
  return direction === "more" ? covers(is, was, (to, from) => holds(from, to)) : covers(was, is, holds);
}

/** Whether the host would skip a skill for something that it was shown before. */
export const isNarrowed = (before: SkillManifest, after: SkillManifest): boolean =>
  changedKeys(before.when, after.when).some(
    ([, was, is]) => Array.isArray(is) && !(Array.isArray(was) && covers(is, was, isDeepStrictEqual)),
  );

/** Whether a note about a tool can only make the guard more careful than the note before it, or than inference. */
export function isCautious(key: string, was: unknown, is: unknown): boolean {
  if (key === "destinations") return Array.isArray(was) && Array.isArray(is) && was.every((name) => is.includes(name));
  if (key === "shell") return was === undefined;
  return was === LAXEST[key as keyof ToolNotes] || is === STRICTEST[key as keyof ToolNotes];
}
