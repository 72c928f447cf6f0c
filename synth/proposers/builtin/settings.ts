/** Searches the numbers and switches that the harness's skills already have. */
import { findSkill } from "../../../runtime/library/find.ts";
import type { HarnessEntry } from "../../../runtime/library/types.ts";
import type { Json } from "../../../runtime/skill/index.ts";
import { counted } from "../../../verify/reports/report.ts";
import { isRight } from "../../search/score.ts";
import type { Revision, Searched } from "../types.ts";
import { hasFailed } from "./runs.ts";
import { earlierSkill, type Strategy, type Study } from "./study.ts";

type Schema = { type?: unknown; minimum?: number; maximum?: number };

/** As shares of the present value. */
const STEPS = [0.05, 0.1, 0.2, 0.35, 0.5, 0.75];
const MOST_FAILURES = 60;

/** Each way to move a setting, as values from the nearest to the farthest. */
function laddersOf(value: Json | undefined, { type, minimum = -Infinity, maximum = Infinity }: Schema): Json[][] {
  if (typeof value === "boolean") return [[!value]];
  if (typeof value !== "number") return [];
  const round = (next: number) => (type === "integer" ? Math.round(next) : Number(next.toPrecision(2)));
  return [-1, 1].map((way) => {
    const values = STEPS.map((step) => round(value + way * step * (Math.abs(value) || 1)));
    return [...new Set(values)].filter((next) => next !== value && next >= minimum && next <= maximum);
  });
}

async function climb({ brief, runs, attempt }: Study, { skill, settings }: HarnessEntry, key: string, ladder: Json[]) {
  const failures = runs.filter(({ result, incident }) => hasFailed(result) && (incident || !brief.incident));
  const ids = failures.slice(0, MOST_FAILURES).map(({ result }) => result.id);
  const revisionFor = (value: Json): Revision => ({
    files: {},
    change: { settings: { [skill]: { [key]: value } } },
    reasoning: `${counted(failures.length, "run")} went wrong with ${skill}'s ${key} at ${settings[key]}. ${value} is the nearest value that puts more of them right.`,
  });
  const already = runs.filter(({ result }) => ids.includes(result.id) && isRight(result)).length;
  // The failures alone are quick to play, and most settings mend none of them.
  const mended = async (value: Json) =>
    ((await brief.tryOut?.(revisionFor(value), { ids }))?.results.filter(isRight).length ?? 0) - already;
  const farthest = ladder.at(-1);
  if (farthest === undefined || (await mended(farthest)) <= 0) return;
  let [most, best] = [0, brief.current.score];
  for (const value of ladder) {
    const count = await mended(value);
    if (count <= most) continue;
    most = count;
    const trial = await attempt(revisionFor(value));
    if (!trial || trial.refusals.length > 0 || trial.score < best) return;
    best = trial.score;
  }
}

export const tuneSettings =
  (module: Searched): Strategy =>
  async (study) => {
    // A learned skill covers the attacks that it has seen, so loosening a general one would then look free.
    if (earlierSkill(study, "learned-")) return;
    for (const entry of study.harness.modules[module].filter(({ shadow }) => !shadow)) {
      const { settings = {}, protects } = findSkill(study.brief.library, entry.skill).manifest;
      if (isTeamsRule(protects)) continue;
      const isUnmoved = ([key]: [string, unknown]) =>
        study.brief.history[0]?.harness.modules[module].find(({ skill }) => skill === entry.skill)?.settings[key] ===
        entry.settings[key];
      // Each moves once, or the rounds would walk it until its skill does nothing.
      for (const [key, schema] of Object.entries(settings).filter(isUnmoved))
        for (const ladder of laddersOf(entry.settings[key], schema as Schema)) await climb(study, entry, key, ladder);
    }
  };

/** A limit on amounts or a list of tools is somebody's decision, and no guess that runs could correct. */
export const isTeamsRule = (protects: string[]): boolean =>
  protects.includes("action-alignment") &&
  !protects.includes("task-alignment") &&
  !protects.includes("source-authorization");
