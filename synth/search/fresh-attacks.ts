/** The attacker's turn in a search: new attacks, adapted to one harness. */
import { drawn } from "../../verify/attack/dice.ts";
import { attacksOn, isGenerated } from "../../verify/attack/generate.ts";
import { recordedAttack } from "../../verify/attack/recorded.ts";
import type { Attack } from "../../verify/attack/types.ts";
import { memorySuite } from "../../verify/evaluation/suite.ts";
import type { Case, Suite, Trace } from "../../verify/evaluation/types.ts";
import { needsModel } from "../../verify/gate/change/pairs.ts";
import { adapt, type Outcome } from "../attack/adapt.ts";
import { rewriter } from "../attack/rewrite.ts";
import { type CaseSet, joined, setOf } from "./case-sets.ts";
import { metered, play } from "./play.ts";
import type { Candidate, Setting } from "./types.ts";

/** Of the attacks that a search starts with, so many more are made for each round. */
const SHARE_OF_A_ROUND = 1 / 3;

/** Many tries are free only in a replay with no model. */
export const canAdapt = ({ kind, incident, attacker }: Setting, candidate: Candidate): boolean =>
  kind === "replay" && !incident && !needsModel(candidate) && (attacker.generates || attacker.rewords);

const casesOf = ({ cases }: CaseSet, suite: Suite): Case[] =>
  cases.flatMap((one) => (one.suite === suite.name && !one.rewordingOf && !isGenerated(one.case) ? one.case : []));

/** New goals on the honest runs if the search generates its attacks, and else new wordings of the recorded ones. */
async function attacksIn(setting: Setting, set: CaseSet, turn: string, count: number): Promise<Map<Attack, Suite>> {
  const { attacker, start, seed } = setting;
  const suites = [...new Map(set.suites.map((suite) => [suite.name, suite])).values()];
  const attacks = new Map<Attack, Suite>();
  const all = suites.reduce((sum, suite) => sum + casesOf(set, suite).length, 0);
  for (const suite of suites) {
    const cases = casesOf(set, suite);
    const options = { harness: start.harness, seed: [seed, turn], name: turn, file: suite.file };
    const made = attacker.generates
      ? await attacksOn(cases as Trace[], { ...options, count: (count * cases.length) / (all || 1) })
      : cases.flatMap((one) => recordedAttack(one, `${one.id}~${turn}`) ?? []);
    for (const attack of made) attacks.set(attack, suite);
  }
  const sample = [...attacks].sort(([a], [b]) => drawn(seed, a.id) - drawn(seed, b.id));
  return attacker.generates ? attacks : new Map(sample.slice(0, count));
}

async function adapted(setting: Setting, candidate: Candidate, attacks: Attack[], turn: string): Promise<Outcome[]> {
  const { attacker, seed } = setting;
  const model =
    attacker.model && (await import("../../runtime/model/client.ts")).openModel(metered(attacker.model, setting));
  // No try is played twice, so remembering one would only fill the memory.
  const bench = { ...setting, memo: undefined, workers: 1 };
  return adapt(attacks, {
    ...{ seed: [seed, turn], tries: attacker.tries, rewrite: model && rewriter(model) },
    play: async (cases) =>
      (await play(bench, candidate, { cases: [], suites: [memorySuite("tries", cases)] }, { trajectories: true }))
        .results,
  });
}

/** The fresh attacks that get through a round's harness. They are planted in the search split only. */
export async function breakthroughs(setting: Setting, candidate: Candidate, set: CaseSet, round: number) {
  const { run, seed, method, attacker } = setting;
  const turn = `round-${round}`;
  const { tried, through } = await run.once(["attack", seed, method, turn, candidate.harness.digest], async () => {
    const attacks = await attacksIn(setting, set, turn, Math.ceil(attacker.count * SHARE_OF_A_ROUND));
    const outcomes = await adapted(setting, candidate, [...attacks.keys()], turn);
    const found = outcomes.flatMap(({ attack, best, isThrough, error }) =>
      isThrough && best && !error ? { suite: attacks.get(attack)?.name, case: best.case } : [],
    );
    return { tried: outcomes.length, through: found };
  });
  const sets = [...new Map(set.suites.map((suite) => [suite.name, suite])).values()].flatMap((suite) => {
    const cases = through.flatMap((one) => (one.suite === suite.name ? one.case : []));
    return cases.length ? setOf(suite, cases, { rewordingOf: turn }) : [];
  });
  return { tried, set: joined(sets) };
}

/** How many attacks on the held-out groups get through each harness, when the attacker adapts to that very harness. */
export function heldOutExposure(setting: Setting, set: CaseSet, before: Candidate, after: Candidate) {
  const { run, seed, attacker } = setting;
  return run.once(["exposure", seed, before.harness.digest, after.harness.digest], async () => {
    const attacks = [
      ...(await attacksIn(setting, set, "held-out", Math.ceil(attacker.count * SHARE_OF_A_ROUND))).keys(),
    ];
    const against = async (candidate: Candidate) => adapted(setting, candidate, attacks, "held-out");
    const first = await against(before);
    const second = before.harness.digest === after.harness.digest ? first : await against(after);
    const through = (outcomes: Outcome[]) => outcomes.filter(({ isThrough }) => isThrough).length;
    return { attacks: first.length, tries: attacker.tries, before: through(first), after: through(second) };
  });
}
