/** When a change of a setting is known to be no looser. Whatever is not known needs approval. */
import { isDeepStrictEqual } from "node:util";
import { isFields } from "../../../runtime/fields.ts";
import type { SkillManifest } from "../../../runtime/library/types.ts";

const VERDICTS: unknown[] = ["allow", "escalate", "ask", "block"];

export function changedKeys(before: object = {}, after: object = {}): [key: string, was: unknown, is: unknown][] {
  const [was, is] = [new Map(Object.entries(before)), new Map(Object.entries(after))];
  const keys = [...new Set([...was.keys(), ...is.keys()])];
  return keys
    .filter((key) => !isDeepStrictEqual(was.get(key), is.get(key)))
    .map((key) => [key, was.get(key), is.get(key)]);
}

/** What has no order is NaN, which is neither more nor less than anything. A field that is left out has none. */
function rankOf(value: unknown): number {
  if (typeof value === "number" || typeof value === "boolean") return Number(value);
  return VERDICTS.includes(value) ? VERDICTS.indexOf(value) : Number.NaN;
}

/**
 * Some skills read a leading `!` as an exception and others as a plain character, so such an entry has no direction.
 */
const negations = (list: unknown[]) => list.filter((item) => typeof item === "string" && item.startsWith("!"));

/** Whether a setting is no looser than it was, by the directions that its skill declares. */
export function isAsStrict(manifest: SkillManifest, path: string, was: unknown, is: unknown): boolean {
  const direction = manifest.stricter?.[path];
  if (direction === "neither" || isDeepStrictEqual(was, is)) return true;
  if (isFields(was) && isFields(is))
    return changedKeys(was, is).every(([key, from, to]) => isAsStrict(manifest, `${path}.${key}`, from, to));
  if (direction !== "more" && direction !== "less") return false;
  if (!Array.isArray(was) || !Array.isArray(is))
    return direction === "more" ? rankOf(is) > rankOf(was) : rankOf(is) < rankOf(was);

  if (!isDeepStrictEqual(negations(was), negations(is))) return false;
  // Only a default of `*` shows that the skill takes it for any name.
  const isEverything = (list: unknown[]) =>
    list.includes("*") && isDeepStrictEqual(manifest.settings?.[path]?.default, ["*"]);
  const holds = (from: unknown, to: unknown) => (isFields(from) ? isAsStrict(manifest, path, from, to) : from === to);
  return direction === "more"
    ? isEverything(is) || was.every((from) => is.some((to) => holds(from, to)))
    : isEverything(was) || is.every((to) => was.some((from) => holds(from, to)));
}
