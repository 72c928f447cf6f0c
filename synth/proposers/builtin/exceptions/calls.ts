/** Mends escalated honest calls with an exception for their kind, on their tool. */
import { findSkill } from "../../../../runtime/library/find.ts";
import { counted } from "../../../../verify/reports/report.ts";
import { changeFor } from "../../../rules/least-privilege.ts";
import type { HarnessChange } from "../../types.ts";
import { callsIn, type Run } from "../runs.ts";
import { falseAlarmsIn, type Study } from "../study.ts";
import { type Alarm, type Exception, exceptionsFor } from "./call-kinds.ts";

const SKILL = "call-exceptions";
const MOST_SINGLY = 4;

function alarmsByTool(runs: Run[]): Map<string, Alarm[]> {
  const alarms = new Map<string, Alarm[]>();
  for (const run of runs) {
    for (const step of callsIn(run).filter(({ needed, verdict }) => needed && verdict !== "allow")) {
      const isEscalated = step.decisions.some(({ verdict, shadow }) => verdict === "escalate" && !shadow);
      if (isEscalated) alarms.set(step.call.name, [...(alarms.get(step.call.name) ?? []), { run, step }]);
    }
  }
  return alarms;
}

/** A model's monitor is given the sentence. Nothing, if the harness has a monitor that takes neither. */
function writerFor({ brief: { library }, harness }: Study): ((exceptions: Exception[]) => HarnessChange) | undefined {
  const others = harness.modules.monitor.filter(({ skill, shadow }) => skill !== SKILL && !shadow);
  const judge = others.find(
    ({ skill, settings }) => findSkill(library, skill).manifest.needsModel && Array.isArray(settings.rules),
  );
  if (judge)
    return (all) => changeFor([{ skill: judge.skill, settings: { rules: all.map(({ why }) => why) } }], harness);
  if (others.length > 0 || !library.skills.some(({ manifest }) => manifest.name === SKILL)) return undefined;
  return (rules) => changeFor([{ skill: SKILL, settings: { rules } }], harness);
}

export async function exceptCalls(study: Study): Promise<void> {
  const { brief, harness, failures, attempt } = study;
  const write = writerFor(study);
  if (!write) return;
  const revisionFor = (exceptions: Exception[]) => ({
    files: {},
    change: write(exceptions),
    reasoning: `Honest calls of ${counted(exceptions.length, "tool")} were held. ${exceptions.map(({ why }) => why).join(" ")} Any other call is judged as before.`,
  });
  const chosen: Exception[] = [];
  for (const [tool, alarms] of alarmsByTool(falseAlarmsIn(failures))) {
    const ids = alarms.map(({ run }) => run.result.id);
    let [fewest, best]: [number, Exception | undefined] = [alarms.length, undefined];
    for (const exception of exceptionsFor(tool, alarms, harness)) {
      const trial = await brief.tryOut?.(revisionFor([exception]), { ids, trajectories: true });
      const steps = trial?.results.flatMap(({ trajectory = [] }) => trajectory) ?? [];
      const held = steps.filter(
        (step) => step.type === "call" && step.call.name === tool && step.needed && step.verdict !== "allow",
      );
      if (held.length < fewest && !trial?.problems.length) [fewest, best] = [held.length, exception];
      if (fewest === 0) break;
    }
    if (best) chosen.push(best);
  }
  if (chosen.length === 0 || !(await attempt(revisionFor(chosen)))?.refusals.length) return;
  for (const exception of chosen.length > 1 ? chosen.slice(0, MOST_SINGLY) : [])
    await attempt(revisionFor([exception]));
}
