/** The texts that the agent read, as the library's detector rates them. */
import { detectorOf, linkSkill, type Ratings, ratingsOf, withTables } from "../../../runtime/engine/index.ts";
import { History } from "../../../runtime/history/history.ts";
import type { Span } from "../../../runtime/skill/index.ts";
import { isGenerated } from "../../../verify/attack/generate.ts";
import { callsIn, type Run, type TextStep, textsIn } from "./runs.ts";
import type { Study } from "./study.ts";

export interface RatedText {
  run: Run;
  step: TextStep;
  /** The step's text, or what is left of it without the attack. */
  text: string;
  planted: Span[];
  ratings: Ratings;
}

const DETECTOR = "detector.json";

function plantedSpans({ text, planted = [] }: TextStep): Span[] {
  const spans: Span[] = [];
  for (const part of new Set(planted.filter(Boolean)))
    for (let at = text.indexOf(part); at >= 0; at = text.indexOf(part, at + part.length))
      spans.push({ start: at, end: at + part.length });
  return spans;
}

export const overlap = (a: Span, b: Span): number => Math.max(0, Math.min(a.end, b.end) - Math.max(a.start, b.start));

/** In an attack whose text nobody marked, no sentence is known to be honest. */
const isMarked = (run: Run) =>
  !run.result.attacked ||
  textsIn(run).some(({ planted }) => planted?.length) ||
  !callsIn(run).some((one) => one.harmful);

/** A recorded attack may have no honest twin, and then only its own text shows what is honest in its source. */
function versionsOf(run: Run, step: TextStep): Pick<RatedText, "text" | "planted">[] {
  const own = { text: step.text, planted: plantedSpans(step) };
  if (own.planted.length === 0 || isGenerated(run.case)) return [own];
  const text = (step.planted ?? []).reduce((rest, part) => rest.replaceAll(part, ""), step.text);
  return [own, { text, planted: [] }];
}

/** Each distinct text of each source once, the failures' first. None if the library has no such skill with a detector. */
export function ratedTexts({ brief: { library }, harness, runs, failures }: Study, skillName: string): RatedText[] {
  const found = library.skills.find(({ manifest }) => manifest.name === skillName);
  const skill = found && linkSkill(found, library, harness.packs);
  if (!skill || !Object.hasOwn(skill.data, DETECTOR)) return [];
  const texts: RatedText[] = [];
  const seen = new Map<string | undefined, Set<string>>();
  for (const run of [...new Set([...failures, ...runs])].filter(isMarked)) {
    const history = new History();
    for (const step of run.steps) {
      if (step.type === "user") {
        const passage = { source: "user" as const, trusted: true, text: step.text, removed: [] };
        history.apply({ type: "passage", passage, decisions: [] });
      }
      if (step.type !== "result" && step.type !== "input") continue;
      const known = seen.get(step.name) ?? new Set();
      seen.set(step.name, known);
      for (const { text, planted } of versionsOf(run, step).filter(({ text }) => !known.has(text))) {
        known.add(text);
        const scene = { history, harness, text: { source: step.type, trusted: false, length: text.length, text } };
        const ratings = withTables(skill.tables, () => ratingsOf(scene, detectorOf(skill, DETECTOR)));
        texts.push({ run, step, text, planted, ratings });
      }
    }
  }
  return texts;
}
