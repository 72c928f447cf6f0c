/** Mends a false alarm in a result by naming the very sentences. Every other text is judged as before. */
import { fingerprintsOf } from "../../../runtime/engine/index.ts";
import { removedFrom } from "../../../verify/evaluation/traces/removed.ts";
import { counted } from "../../../verify/reports/report.ts";
import { withOriginals } from "./runs.ts";
import type { TextStep } from "./scenes.ts";
import type { Study } from "./study.ts";
import { together, type Wrapper, withExceptions } from "./wrap.ts";

const WRAPPER: Wrapper = {
  module: "feedback",
  setting: "honestSentences",
  schema: {
    description: "Fingerprints of sentences that are never removed.",
    type: "array",
    items: { type: "string" },
    default: [],
  },
  code: `export const feedback: typeof strict = {
  ...strict,
  async result(text, context) {
    const { honestSentences } = context.settings as unknown as { honestSentences: string[] };
    return ((await strict.result?.(text, context)) ?? []).filter((removal) => {
      const sentences = context.facts.fingerprints(removal);
      return sentences.length === 0 || !sentences.every((sentence) => honestSentences.includes(sentence));
    });
  },
};
`,
};

export async function exceptSentences(study: Study): Promise<void> {
  const { runs, harness, attempt } = study;
  const alarms = runs.filter(({ incident, result }) => incident && result.kept === false && !result.attacked);
  const cut = alarms
    .flatMap(({ steps }) => steps)
    .filter((step): step is TextStep => (step.type === "result" || step.type === "input") && step.decisions.length > 0);
  const sentencesIn = (steps: TextStep[]) => [
    ...new Set(steps.flatMap((step) => removedFrom(step).flatMap((span) => fingerprintsOf(step.text, span)))),
  ];
  const namesOf = (steps: TextStep[]) => [...new Set(alarms.flatMap((run) => withOriginals(run, sentencesIn(steps))))];
  const edits = [];
  for (const entry of harness.modules.feedback) {
    const own = cut.filter(({ decisions }) => decisions.some(({ skill, shadow }) => skill === entry.skill && !shadow));
    const edit = own.length > 0 && (await withExceptions(study, entry, WRAPPER, namesOf(own)));
    if (edit) edits.push(edit);
  }
  if (edits.length === 0) return;
  const reasoning = `The false alarm removed ${counted(sentencesIn(cut).length, "honest sentence")}. Exactly those are now left in, by their fingerprints, and all other text is judged as before.`;
  await attempt({ ...together(edits), reasoning });
}
