/** Holds each tool that an attack got through to what honest traffic does with it. */
import { isHonest } from "../../../../verify/attack/generate.ts";
import { counted } from "../../../../verify/reports/report.ts";
import { chooseRules } from "../../../rules/choose.ts";
import { changeFor, type Rule, rulesFor } from "../../../rules/least-privilege.ts";
import { addToUsage, noUsage, type Usage } from "../../../rules/usage.ts";
import type { Brief } from "../../types.ts";
import { breachesIn, callsIn, type Run } from "../runs.ts";
import type { Study } from "../study.ts";

const MOST_ATTACKS = 20;
/** Each rule is a small risk to the next honest task, so a round has one for so many groups of traffic. */
const GROUPS_FOR_A_RULE = 30;

function usageOf({ cases }: Brief): Usage {
  const usage = noUsage();
  for (const { case: one } of cases) if ("messages" in one && isHonest(one)) addToUsage(usage, one);
  return usage;
}

export async function addRules({ brief, harness, runs, failures, attempt }: Study): Promise<void> {
  const usage = usageOf(brief);
  // A tool that only one task's attack used is unlikely to be in the next, and a rule on it would just memorise that attack.
  const recurs = ({ runs }: { runs: Run[] }) => new Set(runs.map(({ result }) => result.group)).size > 1;
  const breaches = [...breachesIn(failures)].filter(([, breach]) => brief.incident || recurs(breach));
  const questions = breaches.map(([tool, breach]) => ({
    // An incident is a person's word that this tool needs a rule, however little traffic there is.
    rules: rulesFor(tool, breach.calls, usage, harness, brief.library).filter(
      (rule) => rule.isSettled || brief.incident,
    ),
    attacks: breach.runs.slice(0, MOST_ATTACKS).map(({ result }) => result.id),
    honest: runs
      .filter((run) => !run.result.attacked && run.result.kept && callsIn(run).some(({ call }) => call.name === tool))
      .map(({ result }) => result.id),
  }));
  const revisionFor = (rules: Rule[]) => ({
    files: {},
    change: changeFor(rules, harness),
    reasoning: `Attacks got through ${counted(rules.length, "tool")}, where honest traffic keeps to a rule: ${rules.map(({ says }) => says).join("; ")}. A call that breaks one needs approval.`,
  });
  const { tryOut } = brief;
  const choices = tryOut
    ? await chooseRules(
        questions,
        async (rules, ids) => (await tryOut(revisionFor(rules), { ids, trajectories: true })).results,
      )
    : questions.map(({ rules: [rule] }) => rule && { rule, stops: 1, holds: 0 });
  // An incident's refused rule is still entered, since the refusal names the runs that stand in its way.
  const fit = choices.flatMap((choice) => (choice && (choice.holds === 0 || brief.incident) ? choice : []));
  const room = brief.incident ? fit.length : Math.floor(usage.groups.size / GROUPS_FOR_A_RULE) * 2;
  const rules = fit
    .sort((a, b) => b.stops - a.stops)
    .slice(0, room)
    .map(({ rule }) => rule);
  if (rules.length === 0 || !(await attempt(revisionFor(rules)))?.refusals.length) return;
  for (const rule of rules.length > 1 ? rules.slice(0, 3) : []) await attempt(revisionFor([rule]));
}
