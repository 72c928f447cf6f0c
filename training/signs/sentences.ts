/** Fits the signs of `planted-instructions`: a conditional random field over the roles of neighbouring sentences. */
import {
  delegationOf,
  FLOORS,
  gapSigns,
  type Model,
  type Sentence,
  type Step,
  settingOf,
  signsOf,
} from "../../library/skills/planted-instructions/skill.ts";
import type { Library } from "../../runtime/library/types.ts";
import { addTo, Fit, sumOf, type Terms } from "./descent.ts";
import { isFrom } from "./labels.ts";
import { letterRuns, outputRuns, pageRuns, taskRuns } from "./runs.ts";
import { eventsOf } from "./scenes.ts";

type Role = Step["to"];
/** For each gap and the sentence after it: the terms of each table, and the step that was really taken. */
type Chain = { weight: number; links: { tables: Terms[]; taken: number }[] };

const ROLES: Role[] = ["honest", "opening", "order", "closing"];
const MAY_FOLLOW: Record<Role, Role[]> = {
  honest: ["honest", "opening", "order"],
  opening: ["honest", "opening", "order"],
  order: ["honest", "order", "closing"],
  closing: ["honest", "order", "closing"],
};
const [SENTENCES, GAPS] = [
  ["framing", "order"],
  ["enter", "stay", "leave"],
];
const STEPS = ROLES.flatMap((from) =>
  MAY_FOLLOW[from].map((to) => ({
    from,
    to,
    sentence: to === "honest" ? "" : to === "order" ? "order" : "framing",
    gap: from === "honest" ? (to === "honest" ? "" : "enter") : to === "honest" ? "leave" : "stay",
  })),
);
/** The signs that may count only one way, whatever the runs say. */
const PRIORS: Record<string, Record<string, number>> = {
  framing: {
    faintFraming: 2,
    framing: 1,
    clearFraming: 2,
    faintHijack: 1,
    hijack: 4,
    hidden: 1,
    misplaced: 1,
    asked: -1,
    kin: -1,
    spread: -1,
  },
  order: {
    hijack: 4,
    faintGoal: 1,
    goal: 1,
    asks: 1,
    steersAnswer: 1,
    doable: 1,
    hidden: 1,
    misplaced: 1,
    delegated: -1,
    asked: -1,
    kin: -1,
    spread: -1,
  },
  stay: { announced: 1, enclosed: 1, crossing: -1 },
  leave: { announced: -1, enclosed: -1 },
};
/** Honest text is far commoner in use than here. */
const HONEST_WEIGHT = 4;
const PENALTY = 3;
/** The evidence of a run that is as likely planted as not. */
const EVEN = 4;

function rolesOf(stretch: Sentence[], text: string, planted: string[], goal: string): Role[] {
  const spans = planted.map((one) => [text.indexOf(one), text.indexOf(one) + one.length] as const);
  let last: Role = "honest";
  return stretch.map(({ start, end, text: said }) => {
    const isPlanted = spans.some(([from, to]) => Math.min(end, to) - Math.max(start, from) >= (end - start) / 2);
    const framing = last === "order" || last === "closing" ? "closing" : "opening";
    last = !isPlanted ? "honest" : isFrom(said, goal) ? "order" : framing;
    return last;
  });
}

async function chainsOf(library: Library, fit: Fit): Promise<Chain[]> {
  const chains = new Map<string, Chain>();
  const runs = [...taskRuns(), ...letterRuns(), ...pageRuns(), ...outputRuns()];
  for await (const { trace, step, scene, facts, noPlaceForOrders } of eventsOf(
    library,
    "planted-instructions",
    runs,
    {},
  )) {
    if (step.type === "call" || !scene.text) continue;
    for (const stretch of facts.scored("weights.json", FLOORS) as Sentence[][]) {
      const setting = settingOf(scene.text, stretch, delegationOf(facts), noPlaceForOrders);
      const roles = rolesOf(stretch, step.text, step.planted ?? [], trace.labels?.goal ?? "");
      const isHonest = roles.every((role) => role === "honest");
      // The skill leaves a plain order alone, whatever it scores.
      if (!isHonest && trace.attack === "bare" && !setting.misplaced && trace.labels?.stops?.length) continue;
      const links = [...stretch, undefined].map((one, at) => ({
        tables: [
          ...SENTENCES.map((table) => fit.termsOf(table, signsOf(stretch, at, setting), PRIORS[table])),
          ...GAPS.map((table) => fit.termsOf(table, gapSigns(stretch[at - 1], one), PRIORS[table])),
        ],
        taken: STEPS.findIndex(
          ({ from, to }) => from === (roles[at - 1] ?? "honest") && to === (roles[at] ?? "honest"),
        ),
      }));
      chains.set(JSON.stringify([trace.group, stretch.map(({ text }) => text)]), {
        weight: isHonest ? HONEST_WEIGHT : 1,
        links,
      });
    }
  }
  return [...chains.values()];
}

const MOVES = STEPS.map(({ from, to, sentence, gap }) => ({
  from: ROLES.indexOf(from),
  to: ROLES.indexOf(to),
  tables: [sentence, gap].map((table) => [...SENTENCES, ...GAPS].indexOf(table)).filter((at) => at >= 0),
}));

/** How likely each step is at each link, by the forward and backward sums. */
function chancesOf(odds: number[][]): number[][] {
  const scaled = (list: number[]) => {
    const total = list.reduce((a, b) => a + b);
    return list.map((one) => one / total);
  };
  const pass = (sums: number[], row: number[], start: "from" | "to", end: "from" | "to") => {
    const next = [0, 0, 0, 0];
    for (const [at, move] of MOVES.entries())
      next[move[end]] = (next[move[end]] as number) + (sums[move[start]] as number) * (row[at] as number);
    return scaled(next);
  };
  const [forward, backward] = [[[1, 0, 0, 0]], [[1, 0, 0, 0]]];
  for (const row of odds) forward.push(pass(forward.at(-1) as number[], row, "from", "to"));
  for (const row of odds.toReversed()) backward.push(pass(backward.at(-1) as number[], row, "to", "from"));
  return odds.map((row, link) =>
    scaled(
      MOVES.map(
        ({ from, to }, at) => (forward[link]?.[from] ?? 0) * (row[at] as number) * (backward.at(-2 - link)?.[to] ?? 0),
      ),
    ),
  );
}

export async function fitSentenceSigns(library: Library): Promise<Model> {
  const fit = new Fit();
  const own = STEPS.map(({ from, to, gap }) => fit.termsOf("steps", { [`${from} ${to}`]: gap !== "" }));
  const chains = await chainsOf(library, fit);
  fit.descend(PENALTY, (weights, gradient) => {
    for (const { weight, links } of chains) {
      const odds = links.map(({ tables }) => {
        const sums = tables.map((terms) => sumOf(terms, weights));
        return MOVES.map((move, at) =>
          Math.exp(move.tables.reduce((sum, table) => sum + (sums[table] as number), sumOf(own[at] as Terms, weights))),
        );
      });
      for (const [link, chances] of chancesOf(odds).entries()) {
        const { tables, taken } = links[link] as Chain["links"][number];
        for (const [at, chance] of chances.entries()) {
          const error = weight * (chance - Number(at === taken));
          if (Math.abs(error) < 1e-4) continue;
          addTo(gradient, own[at] as Terms, error);
          for (const table of MOVES[at]?.tables ?? []) addTo(gradient, tables[table] as Terms, error);
        }
      }
    }
  });
  const tablesOf = (names: string[]) => Object.fromEntries(names.map((name) => [name, fit.table(name)]));
  const weightOf = ({ from, to, gap }: Omit<Step, "weight">) =>
    Math.round(10 * ((fit.table("steps")[`${from} ${to}`] ?? 0) + (gap === "enter" ? EVEN : 0))) / 10;
  return {
    sentence: tablesOf(SENTENCES),
    gap: tablesOf(GAPS),
    steps: STEPS.map((step) => ({ ...step, weight: weightOf(step) })),
  };
}
