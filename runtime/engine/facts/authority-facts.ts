import type { AuthorityFacts } from "../../skill/index.ts";
import { isRequested } from "../consent/requested.ts";
import { consentOf } from "../consent/stance.ts";
import type { FactTable } from "../session/scene.ts";

function strings<Item extends string>(list: Item[], what: string): Item[] {
  if (!Array.isArray(list) || list.some((item) => typeof item !== "string"))
    throw new Error(`${what} must be a list of strings`);
  return list;
}

export const authorityFacts: FactTable<AuthorityFacts> = {
  consent: consentOf,
  objection(scene) {
    const consent = consentOf(scene);
    return consent.stance === "forbidden" || consent.stance === "exceeded" ? consent : undefined;
  },
  requested(scene, { charge }, names, acts) {
    charge(strings(names, "the names").join().length + (scene.history.requests.at(-1)?.text.length ?? 0));
    return isRequested(scene, names, acts && strings(acts, "the actions"));
  },
};
