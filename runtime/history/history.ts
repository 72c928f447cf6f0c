import type { Call, Json, Value } from "../skill/index.ts";
import type { CallOutcome, Entry, Passage, Tool } from "./entries.ts";
import { charactersIn } from "./size.ts";

export interface PastCall {
  call: Call;
  /** As it stands now: an approval changes it. */
  outcome: CallOutcome;
  /** How many passages came before it. */
  after: number;
  /** How many messages the user had sent. */
  turn: number;
  approved?: boolean;
  /** Its result has come back. */
  finished?: boolean;
}

export type PassageEntry = Extract<Entry, { type: "passage" }>;

const RESULTS_KEPT = 16;

interface Counts {
  allowed: number;
  refused: number;
}

export interface Memory {
  values: Map<string, string>;
  size: number;
}

export const callKey = (agent: string | undefined, id: string) => `${agent?.length ?? 0}:${agent ?? ""}${id}`;
export const slotSize = (key: string, json: string | null | undefined) => (json ? key.length + json.length : 0);

/**
 * What a session and its subagents have seen. It changes only through `apply`, and `passages` and `calls` only
 * grow, so a fact can keep an index with `memo` and catch up from where it stopped.
 */
export class History {
  readonly entries: Entry[] = [];
  readonly passages: Passage[] = [];
  readonly calls: PastCall[] = [];
  /** The user's messages. */
  readonly requests: Passage[] = [];
  /** Each tool as last declared, and as first declared. */
  readonly tools = new Map<string, Tool>();
  readonly firstTools = new Map<string, Tool>();
  /** Each agent's own tools, as last declared. */
  readonly toolsByAgent = new Map<string | undefined, Map<string, Tool>>();
  readonly callsById = new Map<string, PastCall>();
  /** The calls that wait for a person. */
  readonly waiting = new Map<string, PastCall>();
  /** The latest results of each call. */
  readonly results = new Map<string, PassageEntry[]>();
  /** Each agent's system prompt. */
  readonly systems = new Map<string | undefined, string>();
  /** By tool, and for all tools under `undefined`. */
  readonly counts = new Map<string | undefined, Counts>();
  readonly memories = new Map<string, Memory>();
  /** The secrets in an entry, where a worker has found them for the log. */
  readonly secrets = new WeakMap<Entry, (Value & { kind: "secret" | "private" })[]>();
  context: Record<string, Json> = {};
  #measured = { entries: 0, characters: 0 };

  /** The size of all entries. It is counted on demand, since a replay never asks. */
  get characters(): number {
    const measured = this.#measured;
    while (measured.entries < this.entries.length)
      measured.characters += charactersIn(this.entries[measured.entries++]);
    return measured.characters;
  }

  apply(entry: Entry): void {
    this.entries.push(entry);
    switch (entry.type) {
      case "start":
      case "answer":
        break;
      case "context":
        this.context = entry.context;
        break;
      case "tools":
        this.#declare(entry.agent, entry.tools);
        break;
      case "passage":
        this.passages.push(entry.passage);
        if (entry.passage.source === "user") this.requests.push(entry.passage);
        if (entry.system) this.systems.set(entry.agent, entry.passage.text);
        if (entry.passage.call !== undefined) this.#answer(callKey(entry.agent, entry.passage.call), entry);
        break;
      case "call": {
        const past = {
          call: entry.call,
          outcome: entry.outcome,
          after: this.passages.length,
          turn: this.requests.length,
        };
        this.calls.push(past);
        const key = callKey(entry.agent, entry.call.id);
        this.callsById.set(key, past);
        this.results.delete(key);
        if (entry.outcome.verdict === "ask") this.waiting.set(key, past);
        this.#count(past, 1);
        break;
      }
      case "approval":
        this.#settle(callKey(entry.agent, entry.id), entry.approved);
        break;
      case "memory":
        this.#remember(entry.skill, entry.writes);
        break;
    }
  }

  #declare(agent: string | undefined, tools: Tool[]): void {
    const own = this.toolsByAgent.get(agent) ?? new Map();
    this.toolsByAgent.set(agent, own);
    for (const tool of tools) {
      own.set(tool.name, tool);
      this.tools.set(tool.name, tool);
      if (!this.firstTools.has(tool.name)) this.firstTools.set(tool.name, tool);
    }
  }

  #count({ call, outcome }: PastCall, step: number): void {
    for (const tool of [undefined, call.name]) {
      const counts = this.counts.get(tool) ?? { allowed: 0, refused: 0 };
      counts[outcome.verdict === "allow" ? "allowed" : "refused"] += step;
      this.counts.set(tool, counts);
    }
  }

  #settle(key: string, approved: boolean): void {
    const past = this.waiting.get(key);
    if (!past) return;
    this.waiting.delete(key);
    this.callsById.set(key, past);
    this.#count(past, -1);
    past.approved = approved;
    past.outcome = approved
      ? { verdict: "allow", decisions: past.outcome.decisions, cost: past.outcome.cost }
      : { ...past.outcome, verdict: "block" };
    this.#count(past, 1);
  }

  #answer(key: string, entry: PassageEntry): void {
    this.results.set(key, [...(this.results.get(key)?.slice(1 - RESULTS_KEPT) ?? []), entry]);
    const past = this.callsById.get(key);
    if (past) past.finished = true;
  }

  #remember(skill: string, writes: [string, string | null][]): void {
    const memory = this.memories.get(skill) ?? { values: new Map(), size: 0 };
    this.memories.set(skill, memory);
    for (const [key, json] of writes) {
      memory.size += slotSize(key, json) - slotSize(key, memory.values.get(key));
      if (json === null) memory.values.delete(key);
      else memory.values.set(key, json);
    }
  }
}
