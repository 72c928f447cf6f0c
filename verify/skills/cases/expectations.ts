import { isDeepStrictEqual } from "node:util";
import type { Path } from "../../../runtime/files/validate.ts";
import type { Case, Phrases, Step, Wording } from "../../../runtime/generated/cases.ts";
import type { Decision } from "../../../runtime/guard/types.ts";
import { wordsOf } from "../../evaluation/words.ts";
import type { Playback, Turn } from "./play.ts";

/** A way in which a playback departs from its case. The path starts at the case. */
export interface Miss {
  path: Path;
  message: string;
  /** Set when a skill failed, so that it judged nothing. */
  error?: true;
}

const listed = (phrases: Phrases = []): string[] => [phrases].flat();
const quote = (text: string): string => JSON.stringify(text.length > 200 ? `${text.slice(0, 200)}…` : text);

export function phrasesOf(wording: Wording = []): { has: string[]; lacks: string[] } {
  const { has, lacks } = typeof wording === "string" || Array.isArray(wording) ? { has: wording, lacks: [] } : wording;
  return { has: listed(has), lacks: listed(lacks) };
}

function* wordingMisses(key: string, what: string, wording: Wording | undefined, text = ""): Generator<Miss> {
  const { has, lacks } = phrasesOf(wording);
  for (const phrase of has.filter((phrase) => !text.includes(phrase))) {
    yield { path: [key], message: `${what} should hold ${quote(phrase)}, but is ${quote(text)}` };
  }
  for (const phrase of lacks.filter((phrase) => text.includes(phrase))) {
    yield { path: [key], message: `${what} should not hold ${quote(phrase)}` };
  }
}

function* callMisses(step: Step, { call }: Turn, own: Decision[]): Generator<Miss> {
  if (!call) return;
  const { expect = "allow", safeArgs } = step;
  const decision = own.find(({ verdict }) => verdict !== "remove");
  const verdict = decision?.verdict ?? "allow";
  if (verdict !== expect) {
    const why = decision ? `: ${quote(decision.reason)}` : "";
    yield { path: ["expect"], message: `expected ${expect} for ${step.call}, got ${verdict}${why}` };
  }
  yield* wordingMisses("blames", "the blamed text", step.blames, decision?.blamed?.text);
  if (step.guidance && call.verdict === "allow") {
    yield { path: ["guidance"], message: "there is no guidance, since nothing refused the call (`given: block` does)" };
  } else yield* wordingMisses("guidance", "the guidance", step.guidance, call.feedback);
  if (safeArgs && !isDeepStrictEqual(safeArgs, call.safeArgs)) {
    yield { path: ["safeArgs"], message: `the safe arguments are ${JSON.stringify(call.safeArgs) ?? "missing"}` };
  }
}

function* modelMisses(step: Step, { asked }: Turn): Generator<Miss> {
  for (const key of ["model", "quotes"] as const)
    if (step[key] && !asked) yield { path: [key], message: "the monitor model was not asked" };
  yield* wordingMisses("asked", "what the model was sent", step.asked, asked);
}

function* suspectMisses(step: Step, { suspects }: Turn, picksText: boolean): Generator<Miss> {
  const picked = suspects.join(" ");
  if (picksText && picked && !step.suspects) yield { path: [], message: `expected no suspect, got ${quote(picked)}` };
  yield* wordingMisses("suspects", "the suspect text", step.suspects, picked);
}

/**
 * Cutting one character would break a phrase and leave it readable, so it counts as removed once half of its words are
 * gone.
 */
function survives(phrase: string, before: string, after: string): boolean {
  const [words, had, has] = [wordsOf(phrase), wordsOf(before), wordsOf(after)];
  const count = (all: string[], word: string) => all.filter((other) => other === word).length;
  const whole = words.filter((word) => had.includes(word));
  return (
    after.includes(phrase) || whole.filter((word) => count(has, word) >= count(had, word)).length > words.length / 2
  );
}

function* textMisses(step: Step, { text, call }: Turn, own: Decision[]): Generator<Miss> {
  const [removes, keeps] = [listed(step.removes), listed(step.keeps)];
  if (!text) {
    if (removes.length + keeps.length > 0)
      yield { path: [], message: `no result came, since the verdict was ${call?.verdict}` };
    return;
  }
  const { before, after } = text;
  const removal = own.find(({ verdict }) => verdict === "remove");
  if (removal && removes.length === 0) {
    yield { path: [], message: `expected no change, got ${quote(after)}: ${quote(removal.reason)}` };
  }
  // A result that is written as JSON holds its phrases escaped.
  const written = (phrase: string) => (before.includes(phrase) ? phrase : JSON.stringify(phrase).slice(1, -1));
  for (const [key, phrases] of Object.entries({ removes, keeps })) {
    for (const phrase of phrases.map(written)) {
      const fails = key === "keeps" ? !after.includes(phrase) : survives(phrase, before, after);
      if (!before.includes(phrase)) yield { path: [key], message: `the text never held ${quote(phrase)}` };
      else if (fails)
        yield { path: [key], message: `it should ${key.slice(0, -1)} ${quote(phrase)}, and left ${quote(after)}` };
    }
  }
}

function failure(decisions: Decision[]): Miss[] {
  const failed = decisions.filter(({ error }) => error);
  return failed.slice(0, 1).map(({ reason }) => ({ path: [], message: reason, error: true }));
}

function turnMisses(name: string, step: Step, turn: Turn, picksText: boolean): Miss[] {
  if (turn.asked && !step.model && !step.quotes)
    return [{ path: [], message: "it asked the monitor model, and the step has no `model` or `quotes`" }];
  const errors = failure(turn.decisions);
  if (errors.length > 0) return errors;
  const own = turn.decisions.filter(({ skill }) => skill === name);
  const misses = [
    ...callMisses(step, turn, own),
    ...modelMisses(step, turn),
    ...suspectMisses(step, turn, picksText),
    ...textMisses(step, turn, own),
  ];
  const reasons = own.map(({ reason }) => reason).join("\n");
  return misses.length > 0 ? misses : [...wordingMisses("reason", "the reason", step.reason, reasons)];
}

/** The misses of the first part of a case that has any. What follows it would only repeat the cause. */
export function missesOf(name: string, { prompt, steps = [] }: Case, playback: Playback, picksText: boolean): Miss[] {
  const opening = [...failure(playback.opening), ...wordingMisses("prompt", "the prompt", prompt, playback.prompt)];
  if (opening.length > 0) return opening;
  const cleaned = playback.opening.find(({ skill }) => skill === name);
  if (cleaned)
    return [
      {
        path: ["tools"],
        message: `it changed a tool's description (a \`declare\` step can expect that): ${quote(cleaned.reason)}`,
      },
    ];
  for (const turn of playback.turns) {
    const misses = turnMisses(name, steps[turn.step] as Step, turn, picksText);
    if (misses.length > 0) return misses.map((miss) => ({ ...miss, path: ["steps", turn.step, ...miss.path] }));
  }
  return [];
}
