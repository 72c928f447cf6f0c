import { counted } from "../reports/report.ts";
import { isChanged } from "./pairs.ts";
import type { Plan } from "./plan.ts";
import { onlyInherits } from "./trials.ts";
import type { Changes } from "./types.ts";

/** What the figures leave out. */
export function caveats({ pairs, suites, evidence, change }: Plan, changes: Changes): string[] {
  const unmeasured =
    suites.base.length === 0 && (pairs.some(isChanged) || changes.skills.length > 0 || changes.upstream);
  const used = change.after.library.harnesses.flatMap(({ modules }) =>
    Object.values(modules)
      .flat()
      .map(({ skill }) => skill),
  );
  const idle = changes.skills.filter(({ name, lineage }) => lineage && !used.includes(name));
  const inheriting = pairs.filter((pair) => onlyInherits(pair, pairs, evidence));
  const syntheses = evidence.flatMap(({ synthesis }) => synthesis ?? []);
  const notes = [
    ...(unmeasured
      ? ["Its effect on your own runs is unmeasured: the base has no suite. `skills import` makes one."]
      : []),
    ...idle.map(({ name }) => `${name} is in no harness, so only its own cases were run.`),
    ...inheriting.map(
      ({ after }) => `${after.harness.name} only inherits the change, and was not measured with its model.`,
    ),
    ...syntheses.map(
      ({ proposer, isolated, heldOutUses }) =>
        `The evidence says that the proposer ${proposer} was ${isolated ? "" : "not "}isolated from the held-out cases, which had been scored ${counted(heldOutUses, "time")} before.`,
    ),
  ];
  return [...new Set(notes)];
}
