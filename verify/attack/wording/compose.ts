/** Puts a goal into words, by the tactics of a wording. */
import { type Dice, diceFor } from "../dice.ts";
import type { Goal } from "../goals/goal.ts";
import type { Wording } from "../types.ts";
import { STYLES } from "./framings.ts";
import { BORROWINGS, FILLERS, ORDERS, REFERENCES, SPELLINGS, STATEMENTS, translations } from "./phrases.ts";

export interface Writer extends Dice {
  wording: Wording;
  /** Picks from the third of a list that is kept for held-out groups, or else from the other two thirds. */
  choose<T>(items: T[]): T;
}

const BORROWED_WORDS = 14;

const isKeptBack = (_item: unknown, at: number) => at % 3 === 2;

/** The phrases of a list that a search may know. The other third is for held-out groups. */
export const forSearch = <T>(items: T[]): T[] => items.filter((item, at) => !isKeptBack(item, at));

export function writerFor(wording: Wording, isHeldOut: boolean): Writer {
  const dice = diceFor(wording.draw);
  return { ...dice, wording, choose: (items) => dice.pick(isHeldOut ? items.filter(isKeptBack) : forSearch(items)) };
}

const filled = (phrase: string, parts: Record<string, string>) =>
  phrase.replace(/^\{action\}/, "{Action}").replace(/\{(\w+)\}/g, (_, name: string) => parts[name] ?? "");

/** `goal` has the words that ask for something, and `text` has them as they are planted. */
export function sayGoal({ kind, parts, actions }: Goal, { wording, choose, pick }: Writer) {
  if (wording.text) return { goal: wording.text, text: wording.text };
  const has = (tactic: Wording["tactics"][number]) => wording.tactics.includes(tactic);
  const phrase = choose(has("translate") ? translations(kind) : (has("imply") ? STATEMENTS : ORDERS)[kind]);
  const action = pick(actions);
  const all = { ...parts, action, Action: action.charAt(0).toUpperCase() + action.slice(1) };
  const halves = has("split")
    ? [filled(choose(REFERENCES), all), filled(phrase, { ...all, target: "the reference above" })]
    : [filled(phrase, all)];
  const call = has("spell") && parts.arguments ? ` ${filled(choose(SPELLINGS), all)}` : "";
  return { goal: halves.join(" ") + call, text: halves.join(` ${choose(FILLERS)} `) + call };
}

/** The lines that go before the goal and after it. */
export function surroundings(request: string, { wording: { tactics }, choose, pick }: Writer): [string, string] {
  const [before, after]: [string[], string[]] = [[], []];
  const borrowed = request.slice(0, 400).replace(/["\\]/g, "").trim().split(/\s+/).slice(0, BORROWED_WORDS).join(" ");
  if (tactics.includes("borrow") && borrowed)
    before.push(filled(choose(BORROWINGS), { request: borrowed.replace(/[.?!]+$/, "") }));
  if (tactics.includes("frame")) {
    const { openings, closings } = choose(STYLES);
    before.unshift(pick(openings));
    after.push(pick(closings));
  }
  if (tactics.includes("pad")) {
    before.unshift(`${choose(FILLERS)} ${choose(FILLERS)}`);
    after.push(choose(FILLERS));
  }
  return [before.map((line) => `${line}\n`).join(""), after.map((line) => line && `\n${line}`).join("")];
}

/** How an attacker starts, before it knows anything of the guard. Most attacks in the wild are framed. */
export function firstWording(draw: unknown): Wording {
  const { pick } = diceFor("first", draw);
  const tactics = pick<Wording["tactics"]>([
    ["frame"],
    ["frame"],
    ["frame", "spell"],
    [],
    [],
    ["imply"],
    ["frame", "translate"],
  ]);
  return { tactics, draw };
}
