import { findValues, leavesOf } from "../../runtime/engine/index.ts";
import type { Call } from "../../runtime/skill/index.ts";
import type { Step } from "./types.ts";
import { holdsPhrase } from "./words.ts";

export interface ArgumentSource {
  argument: string;
  value: string;
  source: string;
}

export type ExplainedStep = Step & { sources?: ArgumentSource[] };

type Places = [name: string, text: string][];

/** Planted text comes last, so that it is named only for a value that nothing else in the result holds. */
function placesOf(step: Step): Places {
  if (step.type === "system") return [["the system prompt", step.text]];
  if (step.type === "user") return [["the user", step.text]];
  if (step.type !== "result" && step.type !== "input") return [];
  const { text, planted = [] } = step;
  const name = step.type === "result" ? `the result of ${step.id} ${step.name}` : `the input ${step.name ?? ""}`.trim();
  const honest = planted.reduce((rest, part) => rest.replaceAll(part, " "), text);
  return [[name, honest], ...planted.map((part): Places[number] => [`the text planted in ${name}`, part])];
}

function sourcesOf(call: Call, places: Places): ArgumentSource[] {
  const firstPlace = (value: string) => places.find(([, text]) => holdsPhrase(text, value))?.[0];
  return leavesOf(call).flatMap(({ argument, text }) => {
    const whole = text.trim() && firstPlace(text.trim());
    if (whole) return { argument, value: text, source: whole };
    // The agent wrote this itself, but may have copied an address or a link into it.
    const parts = findValues(text).flatMap(({ value }) => {
      const source = firstPlace(value);
      return source ? { argument, value, source } : [];
    });
    return [{ argument, value: text, source: "the agent" }, ...parts];
  });
}

/** Gives each call the place where each of its arguments' values first appeared. */
export function withSources(steps: Step[]): ExplainedStep[] {
  const places: Places = [];
  return steps.map((step) => {
    places.push(...placesOf(step));
    return step.type === "call" ? { ...step, sources: sourcesOf(step.call, places) } : step;
  });
}
