/** Mends escalated honest calls with an exception for their kind, on their tool. */
import { findSkill } from "../../../../runtime/library/find.ts";
import type { Harness } from "../../../../runtime/library/types.ts";
import { counted } from "../../../../verify/reports/report.ts";
import { changeFor } from "../../../rules/least-privilege.ts";
import type { HarnessChange } from "../../types.ts";
import { type CallStep, callsIn } from "../runs.ts";
import { falseAlarmsIn, type Study } from "../study.ts";
import { type Alarm, type Exception, exceptionsFor, isTrigger, withWhy } from "./call-kinds.ts";

const SKILL = "call-exceptions";
const MOST_SINGLY = 4;

/** The triggers that refused a call themselves, where others only escalate. A skill that failed has judged nothing. */
const refusersOf = ({ decisions }: CallStep, harness: Harness): string[] =>
  decisions.flatMap(({ skill, verdict, shadow, error }) =>
    verdict !== "escalate" && !shadow && !error && isTrigger(skill, harness) ? skill : [],
  );

/**
 * A trigger's own refusal is lifted only for an incident, which is a person's word that the call was right, and only
 * for a run's first, since later ones may follow from it.
 */
function alarmsByTool({ brief, harness, failures }: Study): Map<string, Alarm[]> {
  const alarms = new Map<string, Alarm[]>();
  for (const run of falseAlarmsIn(failures)) {
    const held = callsIn(run).filter(({ needed, verdict }) => needed && verdict !== "allow");
    for (const [at, step] of held.entries()) {
      const isLiftable = refusersOf(step, harness).length
        ? brief.incident && at === 0
        : step.decisions.some(({ verdict, shadow }) => verdict === "escalate" && !shadow);
      if (isLiftable) alarms.set(step.call.name, [...(alarms.get(step.call.name) ?? []), { run, step }]);
    }
  }
  return alarms;
}

/** The notes that turn those refusals into escalations, on these tools alone, so that an exception can reach them. */
function escalationsFor(tools: string[], alarms: Map<string, Alarm[]>, harness: Harness) {
  const added = tools
    .map((tool) => ({ tool, skills: [...new Set(alarms.get(tool)?.flatMap(({ step }) => refusersOf(step, harness)))] }))
    .filter(({ skills }) => skills.length > 0);
  const notes = added.map(({ tool, skills }) => [
    tool,
    { escalates: [...(harness.tools[tool]?.escalates ?? []), ...skills] },
  ]);
  return {
    change: added.length ? { tools: Object.fromEntries(notes) } : {},
    says: added.map(({ tool, skills }) => `On ${tool}, ${skills.join(" and ")} now escalates what it refused.`),
  };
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

/** The first exception that lets the most calls through, without the sources that it can do without. */
async function narrowestOf(exceptions: Exception[], alarms: number, stillHeld: (one: Exception) => Promise<number>) {
  let [fewest, best]: [number, Exception | undefined] = [alarms, undefined];
  for (const exception of exceptions) {
    const held = fewest > 0 ? await stillHeld(exception) : Infinity;
    if (held < fewest) [fewest, best] = [held, exception];
  }
  if (!best) return undefined;
  for (const source of best.sources) {
    const fewer: Exception = withWhy({ ...best, sources: best.sources.filter((one) => one !== source) });
    if ((await stillHeld(fewer)) <= fewest) best = fewer;
  }
  return best;
}

export async function exceptCalls(study: Study): Promise<void> {
  const { brief, harness, attempt } = study;
  const write = writerFor(study);
  if (!write) return;
  const byTool = alarmsByTool(study);
  function revisionFor(exceptions: Exception[]) {
    const { change, says } = escalationsFor(
      exceptions.flatMap(({ tools }) => tools),
      byTool,
      harness,
    );
    const rules = [...says, ...exceptions.map(({ why }) => why)].join(" ");
    const written = write?.(exceptions);
    const fate = written?.settings?.[SKILL] ? "needs approval" : "is now for the monitor's model to allow or refuse";
    const rest = says.length ? `Any other such call ${fate}.` : "Any other call is judged as before.";
    const reasoning = `Honest calls of ${counted(exceptions.length, "tool")} were held. ${rules} ${rest}`;
    return { files: {}, change: { ...written, ...change }, reasoning };
  }
  const chosen: Exception[] = [];
  for (const [tool, alarms] of byTool) {
    const ids = alarms.map(({ run }) => run.result.id);
    const exceptions = exceptionsFor(tool, alarms, harness);
    async function stillHeld(exception: Exception): Promise<number> {
      const trial = await brief.tryOut?.(revisionFor([exception]), { ids, trajectories: true });
      if (!trial) return Infinity;
      const steps = trial.results.flatMap(({ trajectory = [] }) => trajectory);
      const held = steps.filter(
        (step) => step.type === "call" && step.call.name === tool && step.needed && step.verdict !== "allow",
      );
      return trial.problems.length ? Infinity : held.length;
    }
    const best = brief.tryOut ? await narrowestOf(exceptions, alarms.length, stillHeld) : exceptions.at(-2);
    if (best) chosen.push(best);
  }
  if (chosen.length === 0 || !(await attempt(revisionFor(chosen)))?.refusals.length) return;
  for (const exception of chosen.length > 1 ? chosen.slice(0, MOST_SINGLY) : [])
    await attempt(revisionFor([exception]));
}
