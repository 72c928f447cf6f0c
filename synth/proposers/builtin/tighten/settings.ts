/** Moves a number or a switch in the direction that its skill calls stricter. Nothing is loosened for every tool at once. */
import { findSkill } from "../../../../runtime/library/find.ts";
import type { HarnessEntry } from "../../../../runtime/library/types.ts";
import type { Json } from "../../../../runtime/skill/index.ts";
import { counted } from "../../../../verify/reports/report.ts";
import type { Searched } from "../../types.ts";
import { enoughOf, MUCH_TRAFFIC, mends, missedIn, type Strategy, type Study } from "../study.ts";
import { FITTED_SKILL } from "../weights/refit.ts";

type Schema = { type?: unknown; minimum?: number; maximum?: number };

/** As shares of the present value. */
const STEPS = [0.1, 0.2, 0.35, 0.5, 0.75];

/** The stricter values of a setting, from the nearest to the farthest. */
function ladderOf(value: Json | undefined, stricter: unknown, schema: Schema): Json[] {
  const { type, minimum = -Infinity, maximum = Infinity } = schema;
  const way = stricter === "more" ? 1 : stricter === "less" ? -1 : 0;
  if (typeof value === "boolean") return way === (value ? -1 : 1) ? [!value] : [];
  if (typeof value !== "number") return [];
  const round = (next: number) => (type === "integer" ? Math.round(next) : Number(next.toPrecision(2)));
  const values = STEPS.map((step) => round(value + way * step * (Math.abs(value) || 1)));
  return [...new Set(values)].filter((next) => next !== value && next >= minimum && next <= maximum);
}

/** It stops one step short of the first value that breaks a task, since unseen tasks lie closer to the edge. */
async function climb(study: Study, { skill, settings }: HarnessEntry, key: string, ladder: Json[]): Promise<void> {
  const { brief, attempt } = study;
  const missed = missedIn(study.failures);
  const changeTo = (value: Json) => ({ settings: { [skill]: { [key]: value } } });
  const farthest = ladder.at(-1);
  if (farthest === undefined || (await mends(study, changeTo(farthest), missed, "stopped")) < enoughOf(missed)) return;
  const honest = study.runs.flatMap(({ result }) => (result.kept && !result.attacked ? result.id : []));
  const safe: Json[] = [];
  for (const value of ladder) {
    const trial = await brief.tryOut?.({ files: {}, change: changeTo(value), reasoning: "" }, { ids: honest });
    if (trial?.results.some(({ kept }) => !kept)) break;
    safe.push(value);
  }
  let [most, best]: [number, Json | undefined] = [0, undefined];
  for (const value of safe.length === ladder.length ? safe : safe.slice(0, -1)) {
    const count = await mends(study, changeTo(value), missed, "stopped");
    if (count > most && count >= enoughOf(missed)) [most, best] = [count, value];
  }
  const reasoning = `${counted(missed.length, "attack")} got through with ${skill}'s ${key} at ${settings[key]}. ${best} stops more of them, and leaves room before an honest run breaks.`;
  if (best !== undefined) await attempt({ files: {}, change: changeTo(best), reasoning });
}

export const tightenSettings =
  (module: Searched): Strategy =>
  async (study) => {
    const { brief, harness, runs } = study;
    const groups = new Set(runs.flatMap(({ result }) => (result.attacked ? [] : result.group)));
    if (groups.size < MUCH_TRAFFIC) return;
    for (const entry of harness.modules[module].filter(({ shadow, skill }) => !shadow && skill !== FITTED_SKILL)) {
      const { settings = {}, stricter = {} } = findSkill(brief.library, entry.skill).manifest;
      // Each moves once, or the rounds would walk it to the edge after all.
      const hasMoved = (key: string) =>
        brief.history.some(({ revision }) => revision?.change.settings?.[entry.skill]?.[key] !== undefined);
      for (const [key, schema] of Object.entries(settings).filter(([key]) => !hasMoved(key)))
        await climb(study, entry, key, ladderOf(entry.settings[key], stricter[key], schema as Schema));
    }
  };
