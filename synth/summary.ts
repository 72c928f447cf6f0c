import { isFields } from "../runtime/fields.ts";
import type { Harness } from "../runtime/library/types.ts";
import { type Comparison, compare } from "../verify/evaluation/compare.ts";
import { MEASURES, type Measure } from "../verify/evaluation/figures.ts";
import type { Evaluation } from "../verify/evaluation/types.ts";
import { KINDS } from "../verify/evaluation/wording.ts";
import { entriesOf } from "../verify/gate/change/differences.ts";
import { examples } from "../verify/gate/report/text.ts";
import { approvalsFor } from "./approval.ts";
import type { Round } from "./proposers/types.ts";
import { METHODS } from "./search/methods.ts";
import { asLabelled, isBetter, isRight, resultsFor } from "./search/score.ts";
import type { Finished, PlayedRound } from "./search/types.ts";
import { objectionTo } from "./search/wording.ts";
import type { Synthesis } from "./synthesise.ts";

export type Summary = Awaited<ReturnType<typeof summarise>>;

/** Over the seeds. `spread` is the sample standard deviation, which one seed does not have. */
export interface Mean {
  mean: number | null;
  spread: number | null;
}

function meanOf(values: (number | null)[]): Mean {
  const known = values.filter((value) => value !== null);
  if (known.length === 0) return { mean: null, spread: null };
  const mean = known.reduce((sum, value) => sum + value) / known.length;
  const squares = known.reduce((sum, value) => sum + (value - mean) ** 2, 0);
  return { mean, spread: known.length > 1 ? Math.sqrt(squares / (known.length - 1)) : null };
}

const shareClosed = (from: number | null, to: number | null, most: number | null) =>
  from === null || to === null || most === null || most <= from ? null : (to - from) / (most - from);

/** The share of the way from the initial harness to the best possible, which in a replay's safe success is its ceiling. */
const gapsClosed = ({ before, after }: Comparison) => ({
  gapClosed: shareClosed(before.ss.value, after.ss.value, after.ssCeiling.value),
  stoppedGapClosed: shareClosed(before.stopped.value, after.stopped.value, 1),
});

export const isImproved = ({ selected, rounds }: Finished): boolean =>
  !objectionTo(selected) && isBetter(selected, rounds[0] as PlayedRound);

/** Among seeds it goes by the search split too: choosing by held-out figures would spend them. */
export function winnerOf({ searches }: Synthesis): Finished {
  const last = searches.filter(({ method }) => method === searches.at(-1)?.method);
  return last.reduce((best, one) => (one.selected.score > best.selected.score ? one : best));
}

const roundSummary = ({
  round,
  parent,
  modules,
  harness,
  score,
  measured,
  refusals,
  problems,
  revision,
}: PlayedRound) => ({
  ...{ round, parent, modules, digest: harness.digest, score, measured, refusals, problems },
  ...{ change: revision?.change, reasoning: revision?.reasoning },
});

function searchSummary(search: Finished) {
  const { method, seed, guide, rounds, selected, ended, heldOut } = search;
  const counting = ({ kind, results }: Evaluation) => ({ kind, results: asLabelled(results) });
  const comparison = compare(counting(heldOut.before), counting(heldOut.after));
  const { before, after, change, ...lists } = comparison;
  const ids = Object.entries(lists).map(([key, cases]) => [key, cases.map(({ id }) => id)]);
  return {
    ...{ method, seed, guide: guide?.id, ended, selected: selected.round, improved: isImproved(search) },
    rounds: rounds.map(roundSummary),
    heldOut: {
      before,
      after,
      change,
      ...gapsClosed(comparison),
      exposure: search.exposure,
      passedOver: search.passedOver,
      ...(Object.fromEntries(ids) as Record<keyof typeof lists, string[]>),
    },
  };
}

function tableOf(searches: ReturnType<typeof searchSummary>[]) {
  return [...new Set(searches.map(({ method }) => method))].map((method) => {
    const figures = searches.filter((one) => one.method === method).map(({ heldOut }) => heldOut);
    const means = Object.keys(MEASURES).map((key) => [
      key,
      meanOf(figures.map(({ after }) => after[key as Measure].value)),
    ]);
    return {
      method,
      title: METHODS[method].title,
      ...(Object.fromEntries(means) as Record<Measure, Mean>),
      gapClosed: meanOf(figures.map((one) => one.gapClosed)),
      monitorCalls: meanOf(figures.map(({ after }) => after.monitorCalls)),
      errors: figures.reduce((sum, { after }) => sum + after.errors, 0),
    };
  });
}

/** The tools that the rules which a search added are about. */
function newlyNamedTools(before: Harness, after: Harness): string[] {
  const rulesIn = (harness: Harness) =>
    entriesOf(harness).flatMap(({ settings }) => [settings, ...Object.values(settings).flat()]);
  const known = new Set(rulesIn(before).map((rule) => JSON.stringify(rule)));
  const added = rulesIn(after).filter((rule) => !known.has(JSON.stringify(rule)));
  return [
    ...new Set(added.flatMap((rule) => (isFields(rule) && Array.isArray(rule.tools) ? rule.tools.map(String) : []))),
  ];
}

function incidentSummary({ plan }: Synthesis, { selected, sets }: Finished) {
  if (!plan.material.incident) return undefined;
  const tally = (reworded: boolean) => {
    const cases = sets.search.cases.filter(
      ({ incident, rewordingOf }) => incident && Boolean(rewordingOf) === reworded,
    );
    const results = resultsFor(cases, selected.results);
    return { right: results.filter(isRight).length, of: results.length };
  };
  const guards = sets.search.cases.filter(({ incident }) => !incident).length;
  const own = resultsFor(plan.material.incident.set.cases, selected.results);
  const isMixed = new Set(own.map(({ attacked }) => attacked)).size > 1;
  return {
    kind: isMixed ? ("mixed" as const) : plan.material.incident.kind,
    tools: newlyNamedTools(plan.start.harness, selected.harness),
    runs: tally(false),
    rewordings: tally(true),
    guards,
  };
}

/** The outcome as plain data, with no text from a trace but the proposer's reasoning. */
export async function summarise(synthesis: Synthesis, heldOutUses: number) {
  const { plan, run, kind, tokens, warnings } = synthesis;
  const winner = winnerOf(synthesis);
  const searches = synthesis.searches.map(searchSummary);
  const { name, isolated } = winner.setting.proposer;
  return {
    ...{ run: run.id, directory: run.directory, kind, note: KINDS[kind] },
    generated: plan.material.generates,
    harness: plan.start.harness.name,
    suites: plan.material.suites.map((suite) => suite.name),
    proposer: { name, isolated },
    incident: incidentSummary(synthesis, winner),
    approvals: isImproved(winner) ? await approvalsFor(winner, plan.material.sets.probe) : [],
    winner: synthesis.searches.indexOf(winner),
    ...{ searches, table: tableOf(searches), heldOutUses, tokens, warnings },
  };
}

function wayOn(rounds: Pick<Round, "round" | "score" | "refusals">[]): string {
  const refused = rounds.findLast(({ score, refusals }) => score === 1 && refusals.length > 0);
  if (!refused) return "Try a model with --proposer-model, or write a skill with `skills new`.";
  return `Round ${refused.round} would fix it, but ${refused.refusals.join("; ")}.
\`skills explain SUITE ID\` shows each. Unlabelled runs count as honest: if one is an attack, mark it and import it into its suite again.`;
}

/** Finding nothing better is no failure. An incident that stands or that costs another run is, and so is a search or a score that errors spoilt. */
export function failureOf({ incident, searches, winner }: Summary): string | undefined {
  const [, ...rounds] = searches[winner]?.rounds ?? [];
  if (rounds.length > 0 && rounds.every(({ problems }) => problems.length))
    return `The proposer gave no valid revision: ${rounds.at(-1)?.problems[0]?.message}.`;
  if (incident && incident.runs.right < incident.runs.of) return `The incident is not fixed. ${wayOn(rounds)}`;
  const { newlyMissed = [], newlyBroken = [] } = searches[winner]?.heldOut ?? {};
  const regressed = incident ? [...newlyMissed, ...newlyBroken] : [];
  if (regressed.length > 0)
    return `The fix gets held-out runs wrong, so the gate will hold it: ${examples(regressed)}. Once it is saved, \`skills synth --incident ID\` takes up each.`;
  return searches.some(({ heldOut }) => heldOut.after.errors) ? "Some held-out cases ended in an error." : undefined;
}
