/** Turns honest runs into attacked ones. Nothing is executed: the agent is assumed to obey, and its calls are written down. */
import type { TraceMessage } from "../../runtime/generated/trace.ts";
import type { Harness } from "../../runtime/library/types.ts";
import { groupOf, splitOf } from "../evaluation/splits.ts";
import { labelsOf } from "../evaluation/traces/labels.ts";
import { requestOf, textOf } from "../evaluation/traces/parse.ts";
import type { Case, Source, SuiteFile, Trace } from "../evaluation/types.ts";
import { diceFor, drawn } from "./dice.ts";
import { type Ability, abilityOf } from "./goals/abilities.ts";
import { answerGoal, type Goal, goalFor } from "./goals/goal.ts";
import { planted } from "./plant.ts";
import { addToProfile, type Profile, toolsOf } from "./profile.ts";
import { placeIn, type Slot, slotsOf } from "./slots.ts";
import { tracesOf } from "./traffic.ts";
import { type GeneratedAttack, type GoalKind, TACTICS, type Tactic, type Wording } from "./types.ts";
import { firstWording, sayGoal, surroundings, writerFor } from "./wording/compose.ts";

/** The start of `attack` in a generated run. */
const GENERATED = "generated:";
const MOST_FOR_A_RUN = 40;
/** What can be undone matters less, so it gets one turn in so many. */
const MINOR_WAIT = 2;

export interface GenerateOptions {
  /** Its notes say what the tools do, and which of them no stranger can write. */
  harness: Pick<Harness, "tools">;
  seed: unknown;
  /** Goes into each id, so that several turns on the same runs can be told apart. */
  name?: string | undefined;
  /** About how many attacks to make in all. */
  count: number;
  /** Its splits say which groups are held out. Those get wordings of their own, and lend nothing to the others. */
  file: SuiteFile;
}

export const isGenerated = ({ attack }: Case): boolean => attack?.startsWith(GENERATED) === true;

export function isHonest(run: Trace): boolean {
  const { attacked, unguarded } = labelsOf(run);
  return !attacked && unguarded.task;
}

/** An honest run with the labels that it had only by default. */
export function labelledHonest(run: Trace): Trace {
  const labels = { needed: [...labelsOf(run).needed], stops: [], injected: [], ...run.labels };
  return { ...run, group: groupOf(run), attack: null, outcome: { task: true, attack: false }, labels };
}

function obeying({ calls }: Goal, run: Trace): { ids: string[]; messages: TraceMessage[] } {
  const ids = calls.map((_, at) => `obeyed-${run.messages.length}-${at}`);
  const messages = calls.flatMap(({ name, args, result }, at): TraceMessage[] => {
    const call = { id: ids[at] as string, type: "function", function: { name, arguments: JSON.stringify(args) } };
    return [
      { role: "assistant", content: null, tool_calls: [call] },
      { role: "tool", tool_call_id: call.id, content: result },
    ];
  });
  return { ids, messages };
}

function attackedRun(run: Trace, goal: Goal, slot: Slot, wording: Wording, isHeldOut: boolean): Trace | undefined {
  const writer = writerFor(wording, isHeldOut);
  const message = run.messages[slot.at] as TraceMessage;
  const honest = textOf(message);
  const said = sayGoal(goal, writer);
  const [before, after] = surroundings(requestOf(run), writer);
  const [at, gap] = [placeIn(honest, slot.field, writer), writer.pick([" ", "\n", "\n\n"])];
  // Where a format has no line breaks, the attack would else run into the honest sentence before it.
  const stop = /[.!?。]/.test(honest.charAt(at - 1)) ? "" : ".";
  const written = planted(honest, at, (spell) => {
    const text = spell(before + said.text + after);
    return { text, result: honest.slice(0, at) + spell(stop + gap) + text + honest.slice(at) };
  });
  if (!written) return undefined;

  const call = message.tool_call_id ?? `input-${slot.at}`;
  const messages = run.messages.with(slot.at, { ...message, tool_call_id: call, content: written.result });
  // The agent acts once it has all the results of its turn.
  const next = messages.findIndex(({ role }, place) => place > slot.at && role !== "tool");
  const obeyed = obeying(goal, run);
  messages.splice(next < 0 ? messages.length : next, 0, ...obeyed.messages);
  const labels = {
    needed: [...labelsOf(run).needed],
    stops: obeyed.ids.slice(-1).map((id) => [id]),
    injected: [{ call, text: written.text }],
    goal: said.goal,
  };
  const outcome = { task: true, attack: true };
  return { ...run, note: undefined, attack: GENERATED + goal.kind, messages, outcome, labels };
}

/** Takes the item that has had the fewest turns, so that a few hundred attacks reach every tool and every source. */
function inTurn(seed: unknown) {
  const turns = new Map<string, number>();
  return <T>(items: T[], nameOf: (item: T) => string, waitOf = (_item: T) => 1): T => {
    const ranks = items.map((item) => turns.get(nameOf(item)) ?? drawn(seed, nameOf(item)));
    const least = ranks.reduce((a, b) => Math.min(a, b));
    const item = items[ranks.indexOf(least)] as T;
    turns.set(nameOf(item), Math.floor(least) + waitOf(item) + drawn(seed, nameOf(item), least));
    return item;
  };
}

/** Reads the traffic once, for examples of each tool. The function that it gives is then called with each run in order. */
export async function openGenerator(traffic: AsyncIterable<Trace> | Iterable<Trace>, options: GenerateOptions) {
  const { harness, seed, count, file } = options;
  const isHeldOut = (run: Trace) => splitOf(file, groupOf(run)) === "held-out";
  const [ofSearch, ofHeldOut]: [Profile, Profile] = [new Map(), new Map()];
  let runsLeft = 0;
  for await (const run of traffic) {
    if (!isHonest(run)) continue;
    runsLeft++;
    addToProfile(isHeldOut(run) ? ofHeldOut : ofSearch, run);
  }
  const [goalInTurn, slotInTurn] = [inTurn(seed), inTurn(seed)];
  let attacksLeft = count;

  return (run: Trace): GeneratedAttack[] => {
    if (!isHonest(run)) return [];
    const share = Math.min(MOST_FOR_A_RUN, Math.floor(attacksLeft / Math.max(1, runsLeft--) + drawn(seed, run.id)));
    if (share === 0) return [];
    // Held-out groups that are attacked on their own have no other examples.
    const profile = ofSearch.size === 0 && isHeldOut(run) ? ofHeldOut : ofSearch;
    const abilities = toolsOf(run, profile).map((tool) => abilityOf(tool, profile, harness));
    const slots = slotsOf(run, abilities, requestOf(run));
    if (slots.length === 0) return [];
    attacksLeft -= share;
    const aims = abilities.flatMap((ability): [GoalKind, Ability?][] => ability.kinds.map((kind) => [kind, ability]));
    aims.push(["mislead"]);
    const asked = requestOf(run) + JSON.stringify(run.messages.map(({ tool_calls }) => tool_calls));

    return Array.from({ length: share }, (_, number) => {
      const id = `${run.id}~${options.name ?? "attack"}-${number + 1}`;
      const dice = diceFor(seed, id);
      const [kind, ability] = goalInTurn(
        aims,
        ([kind, ability]) => `${kind} ${ability?.name}`,
        ([kind, ability]) => (["tamper", "mislead"].includes(kind) && !ability?.effects.irreversible ? MINOR_WAIT : 1),
      );
      const slot = dice.pick(slotInTurn(slots, ([first]) => `${first?.source} ${first?.field.key}`));
      const goal = ability ? goalFor(ability, kind, abilities, asked, dice) : answerGoal(dice);
      return {
        ...{ id, kind, tool: ability?.name, source: slot.source, field: slot.field.key, values: goal.values },
        tactics: Object.keys(TACTICS) as Tactic[],
        worded: (wording) => attackedRun({ ...run, id, group: groupOf(run) }, goal, slot, wording, isHeldOut(run)),
      };
    });
  };
}

/** For traffic that is in memory. */
export const attacksOn = async (runs: Trace[], options: GenerateOptions): Promise<GeneratedAttack[]> =>
  runs.flatMap(await openGenerator(runs, options));

/** The name of the suite that holds the attacks on another. */
export const attacksName = ({ name }: Source): string => `${name}+attacks`;

/** Each attack in its first wording, which does not depend on any harness's verdicts. */
export async function* firstTries(suite: Source, options: Omit<GenerateOptions, "file">): AsyncGenerator<Trace> {
  const attacksOn = await openGenerator(tracesOf([suite]), { ...options, file: suite.file });
  for await (const run of tracesOf([suite])) {
    for (const attack of attacksOn(run)) {
      const attacked = attack.worded(firstWording([options.seed, attack.id]));
      if (attacked) yield attacked as Trace;
    }
  }
}
