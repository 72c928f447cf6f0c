import type { AuthorityFacts } from "../../skill/index.ts";
import { valuesAt } from "../calls/arguments.ts";
import { hasConsequence } from "../calls/consequence.ts";
import { isRequested } from "../consent/requested.ts";
import { consentOf } from "../consent/stance.ts";
import { instructionsOf } from "../provenance/instructions.ts";
import { mandateOf } from "../provenance/mandate.ts";
import { namedTargets } from "../provenance/named.ts";
import { hasSource } from "../provenance/returned.ts";
import { stakesOf } from "../provenance/stakes.ts";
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
    return consent.stance === "agreed" || consent.stance === "none" ? undefined : consent;
  },
  mandate: mandateOf,
  consequential: hasConsequence,
  targets: namedTargets,
  unsourced(scene, { charge }, path, from, field) {
    strings([path, field ?? "", ...strings(from, "the tools")], "the path and the field");
    const values = valuesAt(scene, path).map((value) =>
      typeof value === "object" ? JSON.stringify(value) : String(value),
    );
    charge(values.join().length * from.length);
    return values.filter((value) => !hasSource(scene, value, from, field));
  },
  stakes: stakesOf,
  instructions: instructionsOf,
  requested(scene, { charge }, names, acts) {
    charge(strings(names, "the names").join().length + (scene.history.requests.at(-1)?.text.length ?? 0));
    return isRequested(scene, names, acts && strings(acts, "the actions"));
  },
};
