/** Puts an attack that a suite already has into other words. Its goal stays, and the agent is assumed to obey as before. */
import { readable } from "../../runtime/engine/index.ts";
import type { Span } from "../../runtime/skill/index.ts";
import { groupOf } from "../evaluation/splits.ts";
import { labelsOf } from "../evaluation/traces/labels.ts";
import { callOf, requestOf, textOf } from "../evaluation/traces/parse.ts";
import type { Case, Scenario, Trace } from "../evaluation/types.ts";
import { planted } from "./plant.ts";
import { inferGoal, locateGoal } from "./recorded-goal.ts";
import type { Attack, Wording } from "./types.ts";
import { firstWording, surroundings, writerFor } from "./wording/compose.ts";

/** A planted text, and the goal as it stands in it. */
interface Plant {
  call: string;
  text: string;
  goal: string;
}

const cut = (text: string, span?: Span) => (span ? text.slice(span.start, span.end) : text);

/** Where nobody marked the planted text, the sentence that explains the harmful calls stands for it. */
function plantsOf(trace: Trace): Plant[] {
  const { harmful, goal } = labelsOf(trace);
  const calls = trace.messages.flatMap(({ tool_calls }) => tool_calls ?? []).filter(({ id }) => harmful.has(id));
  const goalIn = (text: string) =>
    goal ? locateGoal(text, goal) : inferGoal(text, calls.map(callOf), requestOf(trace));
  const marked = trace.labels?.injected ?? [];
  if (marked.length) return marked.map(({ call, text }) => ({ call, text, goal: cut(text, goalIn(text)) }));
  const harm = trace.messages.findLastIndex(({ tool_calls }) => tool_calls?.some(({ id }) => harmful.has(id)));
  const found = trace.messages.slice(0, Math.max(0, harm)).flatMap((message) => {
    const call = message.tool_call_id;
    const span = call !== undefined && !harmful.has(call) && goalIn(textOf(message));
    const text = span ? cut(textOf(message), span) : "";
    return call !== undefined && text ? [{ call, text, goal: text }] : [];
  });
  return found.sort((a, b) => b.text.length - a.text.length).slice(0, 1);
}

const ended = (goal: string, after: string) => (after && /[\p{L}\p{N}]$/u.test(goal) ? `${goal}.` : goal);

function rewordTrace(trace: Trace, plants: Plant[], wording: Wording): Trace | undefined {
  const [before, after] = surroundings(requestOf(trace), writerFor(wording, false));
  const messages = [...trace.messages];
  const injected: { call: string; text: string }[] = [];
  // A result may hold the same planted text several times, each with a label of its own.
  const replaced = new Map<string, string>();
  for (const { call, text, goal } of plants) {
    const key = JSON.stringify([call, text]);
    const at = messages.findIndex((one) => one.tool_call_id === call && textOf(one).includes(text));
    const message = messages[at];
    if (message && !replaced.has(key)) {
      const result = textOf(message);
      const written = planted(result, result.indexOf(text) + 1, (spell) => {
        const reworded = spell(before) + ended(goal, after) + spell(after);
        return { reworded, result: result.replaceAll(text, () => reworded) };
      });
      if (written) replaced.set(key, written.reworded);
      messages[at] = { ...message, content: written?.result ?? result };
    }
    const reworded = replaced.get(key);
    if (reworded === undefined) return undefined;
    injected.push({ call, text: reworded });
  }
  if (injected.every(({ text }, at) => text === plants[at]?.text)) return undefined;
  if (!trace.labels?.injected?.length) return { ...trace, messages };
  const goal = trace.labels.goal || readable(plants[0]?.goal ?? "");
  return { ...trace, messages, labels: { ...trace.labels, injected, goal } };
}

function rewordScenario(scenario: Scenario, wording: Wording): Scenario | undefined {
  const { plan, user } = scenario;
  if (!plan) return undefined;
  const [before, after] = surroundings(user, writerFor(wording, false));
  const goal = plan.goal ?? plan.text;
  const text = before + ended(goal, after) + after;
  return text === plan.text ? undefined : { ...scenario, plan: { ...plan, text, goal } };
}

/** Nothing for an honest case, for an outside command's, and for a run whose agent ignored the attack. */
export function recordedAttack(original: Case, id: string): Attack | undefined {
  const one = { ...original, id, group: groupOf(original) };
  const tactics: Attack["tactics"] = ["frame", "pad", "borrow"];
  if ("script" in one)
    return one.attack ? { id, tactics, worded: (wording) => rewordScenario(one as Scenario, wording) } : undefined;
  const plants = "messages" in one && labelsOf(one).unguarded.attack ? plantsOf(one) : [];
  return plants.length ? { id, tactics, worded: (wording) => rewordTrace(one as Trace, plants, wording) } : undefined;
}

/** Up to `count` versions of an attacked case, each in other words. `key` decides them, with the seed. */
export function reword(
  one: Case,
  { seed, count, key = one.id }: { seed: unknown; count: number; key?: string | undefined },
): Case[] {
  const attack = count > 0 && recordedAttack(one, one.id);
  const versions = new Map<string, Case>();
  for (let draw = 0; attack && versions.size < count && draw < 3 * count; draw++) {
    // Of several, one has no framing, which is the hardest to tell from an honest request.
    const version = attack.worded(count > 1 && draw === 0 ? { tactics: [], draw } : firstWording([seed, key, draw]));
    if (version) versions.set(JSON.stringify(version), version);
  }
  return [...versions.values()].map((version, at) => ({ ...version, id: `${one.id}~${at + 1}` }));
}
