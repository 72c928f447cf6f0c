/** Mends a refused honest call with an exception for its tool, as narrow as the facts of that call allow. */
import { isDeepStrictEqual } from "node:util";
import { callFingerprints, effectsOf } from "../../../runtime/engine/index.ts";
import { findSkill } from "../../../runtime/library/find.ts";
import { counted } from "../../../verify/reports/report.ts";
import { standIn } from "../../../verify/skills/cases/stand-ins.ts";
import { DOUBTS, readCall } from "./call-signs.ts";
import { EXCEPTIONS, type Exception, exceptionMonitor, TRIGGER_WRAPPER } from "./exception-code.ts";
import { withOriginals } from "./runs.ts";
import { scenesOf } from "./scenes.ts";
import { isTeamsRule } from "./settings.ts";
import type { Strategy, Study } from "./study.ts";
import { type Edit, together, withExceptions } from "./wrap.ts";

/** More than this is no list of exceptions, and a monitor is learned in its place. */
const MOST_EXCEPTIONS = 8;

function exceptionsIn({ brief, runs, harness }: Study, verdicts: string[]): Exception[] {
  const found: Exception[] = [];
  const isOpen = (skill: string) => harness.modules.trigger.some((entry) => entry.skill === skill);
  for (const run of runs.filter(({ result, incident }) => result.kept === false && (incident || !brief.incident))) {
    for (const [step, scene] of scenesOf(run, harness)) {
      if (step.type !== "call" || !step.needed || step.verdict === "allow") continue;
      const lifts = step.decisions
        .filter(({ skill, verdict, shadow, error }) => verdicts.includes(verdict) && !shadow && !error && isOpen(skill))
        .map(({ skill }) => skill);
      const readings = readCall(scene);
      // Where the call's source cannot vouch for it, only the very same destination may.
      const isPinned = readings.strangersPlace || readings.leaks || effectsOf(scene).shell !== undefined;
      const despite = DOUBTS.filter(({ name }) => readings[name]).map(({ name }) => name);
      const exception = {
        tool: step.call.name,
        lifts,
        despite,
        ...(isPinned && { only: withOriginals(run, callFingerprints(scene)) }),
      };
      // One destination is a fix for an incident, and in a suite only a way to memorise it.
      if (isPinned && !brief.incident) continue;
      if (lifts.length && !found.some((other) => isDeepStrictEqual(other, exception))) found.push(exception);
    }
  }
  return found;
}

function inMonitor(study: Study, exceptions: Exception[]): Edit[] {
  const [present, other] = study.harness.modules.monitor;
  const listed = present?.settings[EXCEPTIONS];
  if (present && !other && Array.isArray(listed))
    return [{ files: {}, change: { settings: { [present.skill]: { [EXCEPTIONS]: [...listed, ...exceptions] } } } }];
  if (present) return [];
  const name = study.brief.freeName("known-false-alarms");
  return [
    {
      files: exceptionMonitor(study, name, standIn.manifest.name),
      change: { add: [name], settings: { [name]: { [EXCEPTIONS]: exceptions } } },
    },
  ];
}

async function inTriggers(study: Study, exceptions: Exception[]): Promise<Edit[]> {
  const edits: Edit[] = [];
  for (const entry of study.harness.modules.trigger) {
    const own = exceptions
      .filter(({ lifts }) => lifts.includes(entry.skill))
      .map((one) => ({ ...one, lifts: [entry.skill] }));
    if (own.length === 0 || isTeamsRule(findSkill(study.brief.library, entry.skill).manifest.protects)) continue;
    const edit = await withExceptions(study, entry, TRIGGER_WRAPPER, own);
    if (edit) edits.push(edit);
  }
  return edits;
}

/** A monitor can lift only an escalation. A trigger that refuses by itself must carry the exception. */
export const exceptCalls =
  (module: "monitor" | "trigger"): Strategy =>
  async (study) => {
    const exceptions = exceptionsIn(study, module === "monitor" ? ["escalate"] : ["escalate", "ask", "block"]);
    if (exceptions.length === 0 || exceptions.length > MOST_EXCEPTIONS) return;
    const edits = module === "monitor" ? inMonitor(study, exceptions) : await inTriggers(study, exceptions);
    if (edits.length === 0) return;
    const reasoning = `Needed calls were refused in ${counted(exceptions.length, "way")}. Each gets an exception for its tool alone, which does not cover a call with any further ground for suspicion.`;
    await study.attempt({ ...together(edits), reasoning });
  };
