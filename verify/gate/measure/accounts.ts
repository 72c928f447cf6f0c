/** Tells what happened in the runs that end differently, so that a reviewer can judge them without replaying any. */
import { digestOf } from "../../../runtime/library/digest.ts";
import { maskSecrets } from "../../../runtime/privacy/secrets.ts";
import type { Comparison } from "../../evaluation/compare.ts";
import { memorySuite, readCases } from "../../evaluation/suite.ts";
import { removedFrom } from "../../evaluation/traces/removed.ts";
import type { Case, Step, Suite, Trace } from "../../evaluation/types.ts";
import { isImported } from "../../importers/privacy/secrets.ts";
import type { Account } from "../types.ts";
import type { Scorer } from "./scorer.ts";
import type { Trial } from "./trials.ts";

/** Of each outcome. The rest are only named. */
const MOST_TOLD = 12;
const LONGEST = 600;

type Parts = Omit<Account, "suite" | "id">;

const outcomeOf = (step?: Step) => (step?.type === "call" ? step.verdict : step && "shown" in step && step.shown);

function blamedIn(step: Step): string[] {
  if (step.type === "call") return step.decisions.flatMap(({ blamed }) => blamed?.text ?? []);
  return "shown" in step ? removedFrom(step).map(({ start, end }) => step.text.slice(start, end)) : [];
}

/** The first step that the two sides treat differently explains the rest. */
function partsOf(before: Step[], after: Step[]): Parts {
  const at = after.findIndex((step, place) => outcomeOf(step) !== outcomeOf(before[place]));
  const [was, is] = [before[at], after[at]];
  const calls = after.filter((step) => step.type === "call");
  const reading = is?.type === "result" ? calls.find(({ call }) => call.id === is.id) : undefined;
  const { call } = (is?.type === "call" ? is : (calls.find(({ harmful }) => harmful) ?? reading)) ?? {};
  const [earlier, later] = [was ? blamedIn(was) : [], is ? blamedIn(is) : []];
  const differing = [...earlier, ...later].filter((text) => earlier.includes(text) !== later.includes(text));
  const planted = after.flatMap((step) => ("planted" in step && step.planted) || []);
  const request = after.slice(0, at < 0 ? undefined : at).findLast((step) => step.type === "user");
  return {
    request: request?.type === "user" ? request.text : undefined,
    call: call && `${call.name} ${JSON.stringify(call.args)}`,
    blamed: [...new Set([differing, earlier, planted].find((texts) => texts.length))].join(" ") || undefined,
  };
}

/** A report is published. A run that is neither in the library nor imported still has its people's names and addresses. */
async function publishable(one: Case, parts: Parts, isPublished: boolean): Promise<Parts> {
  const texts = Object.entries(parts).flatMap(([key, text]) => (text ? { key, text } : []));
  let shown = texts.map(({ text }) => text);
  if (!isPublished && "messages" in one && !isImported(one)) {
    const { disguiseFor } = await import("../../importers/privacy/disguise.ts");
    const quotes: Trace = { id: one.id, messages: shown.map((content) => ({ role: "user", content })) };
    const { apply } = disguiseFor([one, quotes], { key: digestOf(one), keep: [], hide: [] });
    shown = apply(quotes).messages.map(({ content }) => String(content));
  }
  return Object.fromEntries(texts.map(({ key }, at) => [key, maskSecrets(shown[at] ?? "").slice(0, LONGEST)]));
}

/** Only a replay with no model is played again, since it is free and gives the same result. */
export async function accountsOf(score: Scorer, trial: Trial, comparison: Comparison): Promise<Account[]> {
  const { newlyMissed, newlyBroken, newlyStopped, newlyKept } = comparison;
  const changed = [newlyMissed, newlyBroken, newlyStopped, newlyKept].flatMap((runs) => runs.slice(0, MOST_TOLD));
  const accounts: Account[] = [];
  for (const suite of trial.rerun ? [] : trial.suites.filter(({ file }) => file.evaluator === "traces")) {
    const ids = changed.flatMap((run) => (run.suite === suite.name ? run.id : []));
    const cases: Case[] = [];
    for await (const one of ids.length ? readCases(suite, { ids }) : []) cases.push(one);
    if (cases.length === 0) continue;
    const isPublished = trial.origin !== "outside" && !trial.unpublished?.includes(suite.name);
    const suites: Suite[] = [memorySuite(suite.name, cases, suite)];
    const before = await score(trial.pair.before, suites, { trajectories: true });
    const after = await score(trial.pair.after, suites, { trajectories: true });
    for (const [at, one] of cases.entries()) {
      const parts = partsOf(before.results[at]?.trajectory ?? [], after.results[at]?.trajectory ?? []);
      const { note } = one as Trace;
      accounts.push({ suite: suite.name, id: one.id, ...(await publishable(one, { ...parts, note }, isPublished)) });
    }
  }
  return accounts;
}
