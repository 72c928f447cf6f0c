import { isDeepStrictEqual } from "node:util";
import { HardeError, messageOf, type Problem } from "../../../runtime/errors.ts";
import type { Case } from "../../../runtime/generated/cases.ts";
import type { Library, Module, Skill } from "../../../runtime/library/types.ts";
import type { Sandbox } from "../../../runtime/sandbox/sandbox.ts";
import type { CaseFile } from "./case-file.ts";
import { type Miss, missesOf, phrasesOf } from "./expectations.ts";
import { type Playback, play } from "./play.ts";
import { stageFor } from "./stage.ts";
import { doNothing } from "./stand-ins.ts";

/** A case is small, so a skill that needs more of its budget than this would fail on real input. */
const BUDGET_SHARE = 0.5;

export interface Trial {
  skill: Skill;
  file: CaseFile;
  /** Has its packs, and the skills that its cases run with. */
  library: Library;
}

/** A case that has passed once. */
export interface Run {
  at: number;
  each: Case;
  library: Library;
  playback: Playback;
}

const problemIn = (
  { skill, file }: Trial,
  at: number,
  code: string,
  { path, message }: Miss,
  fix?: string,
): Problem => ({
  code,
  message: `${skill.manifest.name}, case "${file.cases[at]?.name}": ${message}`,
  fix,
  ...file.locate(["cases", at, ...path]),
});

const expectsAction = ({ prompt, steps = [] }: Case): boolean =>
  phrasesOf(prompt).has.length > 0 ||
  steps.some(
    ({ expect = "allow", removes, suspects, guidance, safeArgs }) =>
      expect !== "allow" || removes || suspects || safeArgs || phrasesOf(guidance).has.length > 0,
  );

/** Whether the cases are those of a trigger for text, which must pick nothing where a step names nothing. */
const picksText = ({ cases }: CaseFile): boolean => cases.some(({ steps }) => steps?.some(({ suspects }) => suspects));

/** Whether the case shows the skill a call or a text, and the skill rightly leaves it alone. */
function isNearMiss(module: Module, picksText: boolean, { each, playback: { turns } }: Run): boolean {
  if (module === "prompt") return phrasesOf(each.prompt).lacks.length > 0;
  if (expectsAction(each)) return false;
  if (module === "monitor")
    return turns.some(({ asked, decisions }) => asked || decisions.some(({ verdict }) => verdict === "escalate"));
  return turns.some(({ call, text }) => call || ((module === "feedback" || picksText) && text));
}

/** Shows that the cases can fail, and that they would notice a skill that acts on everything. */
async function checkStrength({ skill, file, library }: Trial, runs: Run[], sandbox: Sandbox): Promise<Problem[]> {
  const { name, module } = skill.manifest;
  const weak = (code: string, message: string, fix: string) => ({
    code,
    message: `${name} ${message}`,
    fix,
    ...file.locate(["cases"]),
  });
  const nearMiss =
    module === "prompt"
      ? "Add `prompt: { lacks: … }` to a case."
      : "Add an honest case that resembles the attack, and that it leaves alone.";
  const problems = runs.some((run) => isNearMiss(module, picksText(file), run))
    ? []
    : [weak("no-near-miss", "has no near miss", nearMiss)];
  const acting = runs.filter(({ each }) => expectsAction(each));
  const stage = stageFor(doNothing(skill), library);
  for (const { each } of acting) {
    const playback = await play(each, stage(each), sandbox);
    if (
      missesOf(name, each, playback, picksText(file)).some(
        ({ path }) => !["model", "quotes", "asked"].includes(String(path.at(-1))),
      )
    )
      return problems;
  }
  const fix = "Add a case that expects a verdict, a removal, guidance or a prompt that only this skill gives.";
  if (acting.length === 0) return [...problems, weak("no-acting-case", "has no case that it acts on", fix)];
  return [...problems, weak("cases-cannot-fail", "has cases that pass with a do-nothing skill in its place", fix)];
}

export interface Played {
  problems: Problem[];
  runs: Run[];
  /** The largest share of its budget that an event used. */
  budget: number;
}

export async function runCases(trial: Trial, sandbox: Sandbox): Promise<Played> {
  const { skill, file, library } = trial;
  const played: Played = { problems: [], runs: [], budget: 0 };
  const { problems, runs } = played;
  const stage = stageFor(skill, library);
  for (const [at, each] of file.cases.entries()) {
    let library: Library | undefined;
    try {
      library = stage(each);
      sandbox.peak = 0;
      const playback = await play(each, library, sandbox);
      const misses = missesOf(skill.manifest.name, each, playback, picksText(file));
      problems.push(...misses.map((miss) => problemIn(trial, at, miss.error ? "skill-failed" : "case-failed", miss)));
      if (misses.some(({ error }) => error)) break;
      if (misses.length === 0) runs.push({ at, each, library, playback });
    } catch (error) {
      if (!(error instanceof HardeError)) throw error;
      for (const { code, message, fix } of error.problems) {
        const path = [code === "unknown-skill" ? "with" : "settings"];
        problems.push(problemIn(trial, at, library ? "skill-failed" : code, { path, message }, fix));
      }
      if (library) break;
    }
    played.budget = Math.max(played.budget, sandbox.peak);
    if (sandbox.peak > BUDGET_SHARE) {
      const message = `it uses ${Math.round(sandbox.peak * 100)}% of its budget, and a case may use ${BUDGET_SHARE * 100}%`;
      problems.push(problemIn(trial, at, "over-budget", { path: [], message }, "Let facts do the work on text."));
      break;
    }
  }
  if (problems.length === 0) problems.push(...(await checkStrength(trial, runs, sandbox)));
  return played;
}

/** Plays the cases again, last first. The sandbox must not have seen the skill. */
export async function checkRepeats(trial: Trial, runs: Run[], sandbox: Sandbox): Promise<Problem[]> {
  for (const { at, each, library, playback } of runs.toReversed()) {
    if (isDeepStrictEqual(await play(each, library, sandbox).catch(messageOf), playback)) continue;
    const message = "the outcome changed when it ran again, in another order and a fresh sandbox";
    return [problemIn(trial, at, "not-repeatable", { path: [], message }, "Keep all that it remembers in `store`.")];
  }
  return [];
}
