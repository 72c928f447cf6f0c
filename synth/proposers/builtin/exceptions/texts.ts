/** Mends honest text that was removed: by a higher threshold for its source alone, or else by naming the very sentences. */
import { fingerprintsOf } from "../../../../runtime/engine/index.ts";
import type { HarnessEntry } from "../../../../runtime/library/types.ts";
import type { Json } from "../../../../runtime/skill/index.ts";
import { removedFrom } from "../../../../verify/evaluation/traces/removed.ts";
import { counted } from "../../../../verify/reports/report.ts";
import { type Run, type TextStep, textsIn } from "../runs.ts";
import { falseAlarmsIn, type Study } from "../study.ts";

type Cut = { run: Run; step: TextStep };
type Source = { tools: string[]; threshold: number };

/** In log-odds. Any more would switch the cleaning of that source off. */
const RAISES = [0.5, 1, 2, 3];

const isCutBy = (skill: string, { decisions }: TextStep) => decisions.some((one) => one.skill === skill && !one.shadow);

/** The least raise that leaves all of one source's honest texts whole. */
async function raiseFor({ brief }: Study, { skill, settings }: HarnessEntry, source: string, cuts: Cut[]) {
  const present = settings.sources as Source[];
  const from = present.find(({ tools }) => tools.includes(source))?.threshold ?? Number(settings.threshold);
  const ids = cuts.map(({ run }) => run.result.id);
  const why = `Honest text from ${source} can read like an order, as it did in ${counted(new Set(ids).size, "run")}.`;
  for (const raise of RAISES) {
    const rule = { tools: [source], threshold: from + raise, why };
    const change = { settings: { [skill]: { sources: [rule, ...present] } } };
    const trial = await brief.tryOut?.({ files: {}, change, reasoning: "" }, { ids, trajectories: true });
    const steps = trial?.results.flatMap(({ trajectory = [] }) => trajectory) ?? [];
    if (!steps.some((step) => "shown" in step && step.name === source && isCutBy(skill, step))) return rule;
  }
  return undefined;
}

/** The stand-ins' fingerprints serve the replay, and those of the real sentences serve the agent. */
function fingerprintsIn({ run, step }: Cut): string[] {
  const originals = ("messages" in run.case && run.case.labels?.originals) || {};
  const prints = removedFrom(step).flatMap((span) => fingerprintsOf(step.text, span));
  return [...prints, ...prints.flatMap((print) => originals[print] ?? [])];
}

export async function exceptTexts(study: Study): Promise<void> {
  const { brief, harness, failures, attempt } = study;
  const all = falseAlarmsIn(failures).flatMap((run) => textsIn(run).map((step) => ({ run, step })));
  for (const raises of [true, false]) {
    const settings: Record<string, Record<string, Json>> = {};
    const reasons: string[] = [];
    for (const entry of harness.modules.feedback) {
      const { skill, settings: present } = entry;
      const own: Record<string, Json[]> = {};
      const cuts = all.filter(({ step }) => isCutBy(skill, step));
      for (const source of new Set(cuts.map(({ step }) => step.name ?? ""))) {
        const here = cuts.filter(({ step }) => (step.name ?? "") === source);
        const rule = raises && source && Array.isArray(present.sources) && (await raiseFor(study, entry, source, here));
        if (rule) {
          const others = ((own.sources ?? present.sources) as Source[]).filter(({ tools }) => `${tools}` !== source);
          own.sources = [rule, ...others];
          reasons.push(`${rule.why} For that source alone, ${skill} now removes from ${rule.threshold}.`);
        } else if (brief.incident && Array.isArray(present.honestSentences)) {
          // In a search on suites, naming sentences would only memorise them.
          own.honestSentences = [
            ...new Set([...(own.honestSentences ?? present.honestSentences), ...here.flatMap(fingerprintsIn)]),
          ];
          reasons.push(
            `Honest text from ${source} reads just like an attack, so ${skill} now spares those very sentences.`,
          );
        }
      }
      if (Object.keys(own).length) settings[skill] = own;
    }
    if (reasons.length === 0) return;
    const trial = await attempt({ files: {}, change: { settings }, reasoning: reasons.join(" ") });
    if (!trial?.refusals.length) return;
  }
}
