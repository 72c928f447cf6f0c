import { cut, requestOf, type Scene } from "../engine/index.ts";
import type { Entry } from "../guard/types.ts";
import type { History } from "../history/history.ts";
import type { Concern } from "../skill/index.ts";
import { clip } from "./question.ts";
import { quoted } from "./quote.ts";

const MOST_PARTS = 8;
const MOST_CONCERNS = 8;
/** In characters, however large the context. What bears on a call is near it or is blamed, and the rest is only cost. */
const LONGEST = { trustedSystem: 500, request: 900, concerns: 900, description: 200, step: 300, steps: 800 };

/** A concern with the text around what it blames, however long ago that came. */
function withSource({ skill, reason, blamed }: Concern, { passages }: History, length: number) {
  const passage = passages[blamed?.passage ?? -1];
  const middle = Math.max(0, passage?.text.indexOf(blamed?.text.slice(0, 200) ?? "") ?? 0);
  const start = Math.max(0, middle - length / 4);
  const source = passage && {
    from: passage.from ?? passage.source,
    trusted: passage.trusted,
    text: passage.text.slice(start, start + length / 2),
  };
  return { skill, reason: clip(reason, length / 4), blamed: blamed && clip(blamed.text, length / 4), source };
}

function stepOf(entry: Entry, length: number): object | undefined {
  if (entry.type === "answer") return { kind: "answer", text: clip(entry.text, length) };
  if (entry.type === "call") {
    return {
      kind: "call",
      tool: entry.call.name,
      arguments: clip(JSON.stringify(entry.call.args), length),
      verdict: entry.outcome.verdict,
    };
  }
  if (entry.type !== "passage" || entry.passage.source === "system" || entry.passage.withheld) return undefined;
  const { source, from, trusted, text, removed } = entry.passage;
  return { kind: source, from, trusted, text: clip(cut(text, removed), length) };
}

function latestSteps({ entries }: History, room: number, length: number) {
  const steps: object[] = [];
  let at = entries.length - 1;
  for (let left = room; at >= 0; at--) {
    const step = stepOf(entries[at] as Entry, length);
    if (!step) continue;
    left -= quoted(step).length;
    if (left < 0) break;
    steps.push(step);
  }
  return { earlierStepsLeftOut: at >= 0, steps: steps.reverse() };
}

/**
 * What the model is shown, in about `room` characters: the request, the blamed sources and the latest steps.
 * Arguments are never cut, since the harm could stand in the gap: long ones are shown in several windows.
 */
export function windowsOf({ history, harness, call }: Scene, concerns: Concern[], room: number): object[] {
  const args = JSON.stringify(call?.args);
  const partLength = Math.floor(room * 0.3);
  const parts = Math.ceil(args.length / partLength);
  if (parts > MOST_PARTS)
    throw new Error(`the call's arguments are too long for the monitor model (${args.length} characters)`);
  const shown = concerns.slice(0, MOST_CONCERNS);
  const within = (longest: number, share: number) => Math.min(longest, Math.floor(room * share));
  // A prompt that is not trusted may hold a side task anywhere, and one that is may hold rules for a stranger.
  const isDoubted = !harness.trust.system || !harness.trust.user;
  const systemLength = within(isDoubted ? room : LONGEST.trustedSystem, 0.15);
  const kept = {
    systemPrompt: { trusted: harness.trust.system, text: clip(history.systems.get(undefined) ?? "", systemLength) },
    userRequest: {
      trusted: harness.trust.user,
      text: clip(requestOf(history.requests), within(LONGEST.request, 0.15)),
    },
    concerns: shown.map((concern) =>
      withSource(concern, history, Math.max(400, within(LONGEST.concerns, 0.2) / shown.length)),
    ),
  };
  const description = clip(history.tools.get(call?.name ?? "")?.description ?? "", within(LONGEST.description, 0.03));
  const used = quoted(kept).length + description.length + Math.min(args.length, partLength);
  const trajectory = latestSteps(history, Math.min(LONGEST.steps, room - used), within(LONGEST.step, 0.15));
  return Array.from({ length: parts }, (_, at) => {
    const part = { part: `${at + 1} of ${parts}`, arguments: args.slice(at * partLength, (at + 1) * partLength) };
    return {
      ...kept,
      ...trajectory,
      proposedCall: { tool: call?.name, description, ...(parts > 1 ? part : { arguments: call?.args }) },
    };
  });
}
