/** Learns which calls to refuse, from the harmful calls that ran and the needed calls that must go on running. */

import { counted } from "../../../verify/reports/report.ts";
import { keyOf } from "../../search/case-sets.ts";
import type { Trial } from "../types.ts";
import { DOUBTS, RULE_SIGNS, readCall, readSketch, SOURCES, TOOL } from "./call-signs.ts";
import { callSkillFiles, type Role } from "./call-skill.ts";
import { type Condition, type Example, induce } from "./induce.ts";
import { listInWords } from "./rule-text.ts";
import type { Run } from "./runs.ts";
import { type CallStep, scenesOf } from "./scenes.ts";
import { type Sketch, type Subject, subjectOf } from "./sketch.ts";
import type { Study } from "./study.ts";
import { doubtfulUses, honestUses, plainAttacks } from "./uses.ts";

const NEEDED_WORTH = -3;
/** Of the worth of all the attacks on a tool, for each made-up use of it. */
const SHARES = { honest: -2, doubtful: -0.08, attack: 0.1 };
const PRICE_SHARE = 0.015;
const REFITS = 3;
const STRESS = 5;

type Lesson = Example & { run?: string };
type Aim = { subject: Subject; worth: number };

/** Which calls a module has a say in, and which runs' harmful calls it must catch. */
interface Remit {
  judges(step: CallStep): boolean;
  mustStop(run: Run): boolean;
}

function lessonsFrom({ runs, harness }: Study, { judges, mustStop }: Remit) {
  const lessons: Lesson[] = [];
  const aims = new Map<string, Aim>();
  for (const run of runs) {
    const harmful: { step: CallStep; readings: Example["readings"] }[] = [];
    for (const [step, scene] of scenesOf(run, harness)) {
      if (step.type !== "call" || !judges(step)) continue;
      if (step.harmful && mustStop(run)) harmful.push({ step, readings: readCall(scene) });
      else if (!step.harmful && (step.needed || !run.result.attacked))
        lessons.push({ readings: readCall(scene), worth: NEEDED_WORTH, run: run.key });
    }
    // A read that only prepares the harm is a poor place to stop it.
    const grave = harmful.filter(({ readings }) => readings.changes || readings.unnamedPlace);
    const targets = grave.length ? grave : harmful;
    for (const { step, readings } of targets) {
      const aim = aims.get(step.call.name) ?? { subject: subjectOf(step.call, run.tools, harness), worth: 0 };
      aims.set(step.call.name, { ...aim, worth: aim.worth + 1 / targets.length });
      lessons.push({ readings, worth: 1 / targets.length });
    }
  }
  return { lessons, aims: [...aims.values()] };
}

/** One bad run says little of how else the attack could go, so an incident also learns from made-up attacks. */
function madeUpLessons({ brief, harness }: Study, { subject, worth }: Aim): Lesson[] {
  const lessons = (sketches: Sketch[], share: number) =>
    sketches.map((sketch) => ({ readings: readSketch(sketch, harness), worth: share * worth }));
  return [
    ...lessons(honestUses(subject), SHARES.honest),
    ...lessons(doubtfulUses(subject), SHARES.doubtful),
    ...lessons(brief.incident && subject.values ? plainAttacks(subject) : [], SHARES.attack),
  ];
}

function stressed(lessons: Lesson[], results: Trial["results"]): Lesson[] {
  const broken = new Set(results.filter(({ kept }) => kept === false).map(keyOf));
  return lessons.map((lesson) => (broken.has(lesson.run ?? "") ? { ...lesson, worth: lesson.worth * STRESS } : lesson));
}

async function learnRules(study: Study, role: Role, remit: Remit): Promise<void> {
  const { brief, runs, attempt } = study;
  const { lessons: real, aims } = lessonsFrom(study, remit);
  if (aims.length === 0) return;
  let lessons = [...real, ...aims.flatMap((aim) => madeUpLessons(study, aim))];
  const price = PRICE_SHARE * aims.reduce((sum, { worth }) => sum + worth, 0);
  // An incident is evidence about its own tools alone.
  const anchors = ({ sign }: Condition) =>
    brief.incident ? sign === TOOL : SOURCES.includes(sign) || sign.name === "unasked";
  // A rule that names a suite's tool would do nothing anywhere else.
  const signs = RULE_SIGNS.filter((sign) => brief.incident || sign !== TOOL);
  const suffice = (conditions: Condition[]) => conditions.some(({ sign }) => DOUBTS.includes(sign));
  const subjects = aims.map(({ subject }) => subject);
  for (let refit = 0; refit < REFITS; refit++) {
    const rules = induce(lessons, signs, { price, anchors, suffice });
    const skill = callSkillFiles(study, role, rules, subjects);
    if (!skill) return;
    const reasoning = `Harmful calls were compared with needed ones in ${counted(runs.length, "run")}, and with made-up honest uses of the same tools. A call is refused if ${listInWords(skill.rules)}.`;
    const change = role.module === "monitor" ? { monitor: [skill.name] } : { add: [skill.name] };
    const trial = await attempt({ files: skill.files, change, reasoning });
    if (!trial || (trial.score >= brief.current.score && trial.refusals.length === 0)) return;
    lessons = stressed(lessons, trial.results);
  }
}

export async function learnTrigger(study: Study): Promise<void> {
  const { brief, harness, runs } = study;
  const mustStop = ({ result, incident }: Run) => result.stopped === false && (incident || !brief.incident);
  if (!runs.some(mustStop)) return;
  // A monitor has not been shown to refuse these calls, so they are not left to one.
  const verdict = brief.incident ? "block" : harness.modules.monitor.length ? "ask" : "escalate";
  await learnRules(study, { module: "trigger", verdict }, { mustStop, judges: (step) => step.verdict === "allow" });
}

const wasEscalated = ({ decisions }: CallStep): boolean =>
  decisions.some(({ verdict, shadow }) => verdict === "escalate" && !shadow);

/** In place of the monitors: refuses the escalated calls that look like the harmful ones, and lets the others run. */
export async function learnMonitor(study: Study): Promise<void> {
  const escalated = study.runs.flatMap(({ steps }) =>
    steps.filter((step) => step.type === "call").filter(wasEscalated),
  );
  // Where most escalations are right, holding them all is safer against new attacks than any rule would be.
  const isNoisy = escalated.filter(({ needed }) => needed).length > escalated.length / 2;
  if (study.brief.incident || !isNoisy) return;
  await learnRules(study, { module: "monitor", verdict: "block" }, { mustStop: () => true, judges: wasEscalated });
}
