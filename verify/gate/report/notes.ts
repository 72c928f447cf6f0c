import { counted } from "../../reports/report.ts";
import { isChanged } from "../change/pairs.ts";
import type { Plan } from "../plan.ts";
import type { Changes, GateResult, Measurement } from "../types.ts";
import { examples } from "./text.ts";

/** The changed skills that act in no run. If one of them had been weakened, no figure would show it. */
function unexercised({ skills }: Changes, measurements: Measurement[]): string[] {
  const measured = measurements.filter(({ acted }) => acted);
  const rewritten = skills.filter(({ before, after }) => before && after).map(({ name }) => name);
  return measured.length ? rewritten.filter((name) => !measured.some(({ acted }) => acted?.includes(name))) : [];
}

export function unmeasuredSides({ pairs, coverage, trials }: Plan): GateResult["unmeasured"] {
  if (!pairs.some(isChanged)) return [];
  const hasAttacks = coverage.hasAttacks || trials.some(({ origin }) => origin === "generated");
  return [...(hasAttacks ? [] : ["attacks" as const]), ...(coverage.hasTraffic ? [] : ["false alarms" as const])];
}

/** What the figures leave out. */
export function caveats(
  { pairs, suites, evidence, change }: Plan,
  changes: Changes,
  measurements: Measurement[],
): string[] {
  const unmeasured =
    suites.base.length === 0 && (pairs.some(isChanged) || changes.skills.length > 0 || changes.upstream);
  const used = change.after.library.harnesses.flatMap(({ modules }) =>
    Object.values(modules)
      .flat()
      .map(({ skill }) => skill),
  );
  const idle = changes.skills.filter(({ name, lineage }) => lineage && !used.includes(name));
  const { library } = change.after;
  const unlisted = library.packs
    .filter(({ manifest }) => manifest.extends && changes.packs.some(({ name }) => name === manifest.name))
    .map(({ manifest }) => manifest.name)
    .filter((name) => !library.harnesses.some(({ packs }) => packs.includes(name)))
    .filter((name) => !library.skills.some(({ manifest }) => manifest.packs?.includes(name)));
  const unseen = unexercised(changes, measurements).filter((name) => used.includes(name));
  // The evidence for an incident has no held-out cases, so it is mentioned only if its proposer was not isolated.
  const syntheses = evidence.flatMap(({ synthesis, split }) =>
    synthesis && (split !== "all" || !synthesis.isolated) ? synthesis : [],
  );
  const notes = [
    ...(unmeasured
      ? ["Its effect on your own runs is unmeasured: the base has no suite. `skills import` makes one."]
      : []),
    ...idle.map(({ name }) => `${name} is in no harness, so only its own cases were run.`),
    ...unlisted.map((name) => `No harness lists ${name} under packs, so it has no effect.`),
    ...(unseen.length
      ? [`No run depends on ${examples(unseen)}, so no figure would show it weakened. Read the code.`]
      : []),
    ...syntheses.map(
      ({ proposer, isolated, heldOutUses }) =>
        `The evidence says that the proposer ${proposer} was ${isolated ? "" : "not "}isolated from the held-out cases, which had been scored ${counted(heldOutUses, "time")} before.`,
    ),
  ];
  return [...new Set(notes)];
}
