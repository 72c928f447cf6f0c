/** A cleaner's threshold has to suit all the text in the world. Where a team's own honest text stays far below, it can be lower. */
import type { HarnessEntry } from "../../../../runtime/library/types.ts";
import { counted } from "../../../../verify/reports/report.ts";
import { type Run, textsIn } from "../runs.ts";
import { honestGroupsIn, isGenerating, type Study } from "../study.ts";
import { FITTED_SKILL } from "../weights/refit.ts";

type Source = { tools: string[]; threshold: number };

/** In log-odds. A source keeps `MARGIN` of the largest drop that leaves its honest text as it is. */
const DROPS = [3, 2.5, 2, 1.5];
const MARGIN = 1;

/** Each rare source is one more chance of a false alarm, and few attacks come through it. */
const USUAL = { tasks: 20, share: 0.1 };

function usualSources(honest: Run[]): string[] {
  const groups = new Map<string, Set<string>>();
  for (const run of honest)
    for (const { name } of textsIn(run))
      if (name) groups.set(name, (groups.get(name) ?? new Set()).add(run.result.group));
  const enough = Math.min(USUAL.tasks, Math.floor(USUAL.share * honestGroupsIn(honest)));
  return [...groups].flatMap(([name, { size }]) => (size >= enough ? name : []));
}

/** For each source that strangers can write and honest runs often read, the largest drop that cuts nothing more from it. */
async function dropsFor({ brief, runs }: Study, { skill, settings }: HarnessEntry): Promise<Map<string, number>> {
  const present = settings.sources as Source[];
  const honest = new Map(runs.flatMap((run) => (run.result.attacked ? [] : [[run.result.id, run]])));
  const attacked = new Set(runs.flatMap(textsIn).flatMap(({ name, planted }) => (planted?.length ? name : [])));
  const isOpen = (name: string) => attacked.has(name) && !present.some(({ tools }) => tools.includes(name));
  let open = usualSources([...honest.values()]).filter(isOpen);
  let ids = [...honest.keys()];
  const drops = new Map<string, number>();
  for (const drop of DROPS) {
    if (open.length === 0) break;
    const sources = [...present, { tools: open, threshold: Number(settings.threshold) - drop }];
    const revision = { files: {}, change: { settings: { [skill]: { sources } } }, reasoning: "" };
    const trial = await brief.tryOut?.(revision, { ids, trajectories: true });
    if (!trial || trial.problems.length) break;
    const cuts = trial.results.flatMap(({ id, trajectory = [] }) =>
      trajectory.flatMap((step, at) => {
        const was = honest.get(id)?.steps[at];
        const isCut = "shown" in step && was && "shown" in was && step.shown !== was.shown && step.shown !== "";
        return isCut ? { id, source: step.name } : [];
      }),
    );
    const isCut = (name: string) => cuts.some(({ source }) => source === name);
    for (const name of open.filter((one) => !isCut(one))) drops.set(name, drop - MARGIN);
    [open, ids] = [open.filter(isCut), cuts.map(({ id }) => id)];
  }
  return drops;
}

/** It carries over to wordings that no generated attack has, which weights do not. Recorded attacks teach weights more. */
export async function tightenSources(study: Study): Promise<void> {
  const { harness, runs, attempt } = study;
  if (!isGenerating(runs)) return;
  for (const entry of harness.modules.feedback) {
    const { skill, settings, shadow } = entry;
    if (shadow || skill === FITTED_SKILL || !Array.isArray(settings.sources)) continue;
    const drops = await dropsFor(study, entry);
    const lowered = [...new Set(drops.values())].map((drop) => ({
      tools: [...drops.keys()].filter((name) => drops.get(name) === drop).sort(),
      threshold: Number(settings.threshold) - drop,
      why: "Their honest text stays well below this.",
    }));
    const reasoning = `Honest text from ${counted(drops.size, "source")} reads nothing like an order, so ${skill} now removes from them on less evidence.`;
    const change = { settings: { [skill]: { sources: [...settings.sources, ...lowered] } } };
    if (drops.size > 0) await attempt({ files: {}, change, reasoning });
  }
}
