import { type Facts, factsOf, type Scene } from "../engine/index.ts";
import { messageOf } from "../errors.ts";
import type { Cost } from "../history/entries.ts";
import type { Model } from "../model/types.ts";
import { FUEL } from "../sandbox/meter.ts";
import type { GuestEvent, Hook, Services } from "../sandbox/protocol.ts";
import { type Sandbox, sharedSandbox } from "../sandbox/sandbox.ts";
import type { Blame } from "../skill/index.ts";
import { Draft } from "./memory.ts";
import type { Plan, Step } from "./plan.ts";
import { concerns } from "./precondition.ts";
import { readSpans } from "./replies.ts";
import type { Decision, Entry, EventNotes, Outcome } from "./types.ts";

const MOST_QUESTIONS = 4;

type Read<T> = (reply: unknown) => T;

/** Ends a run that asks the model. The sandbox cannot wait, so the skill runs again once the answer is there. */
class Question {
  readonly key: string;
  readonly put: (model: Model, cost: Cost) => Promise<unknown>;
  constructor(key: string, put: Question["put"]) {
    this.key = key;
    this.put = put;
  }
}

/** Its text can be far longer than the data that is sent, so it is paid for apart. */
function parsed(json: string | undefined, burn: (fuel: number) => void): unknown {
  burn((json?.length ?? 0) * FUEL.perCharacterSent);
  return json === undefined ? undefined : JSON.parse(json);
}

/** One event before the harness's skills: it runs them, and collects what they decide and remember. */
export class Judging {
  readonly decisions: Decision[] = [];
  readonly memories: Entry[] = [];
  readonly plan: Plan;
  readonly scene: Scene;
  readonly size: number;
  cost: Outcome["cost"];
  /** Whether a reply so far may depend on more than the harness. */
  readsSession: boolean;
  readonly #sandbox: Sandbox;
  readonly #model: Model | undefined;
  readonly #facts: Facts;
  readonly #notes: EventNotes | undefined;

  /** `size` is the event's length in characters. */
  constructor(plan: Plan, scene: Scene, size: number, model?: Model) {
    this.#model = model;
    this.plan = plan;
    this.scene = scene;
    this.size = size;
    this.#notes = plan.options.notes?.(scene);
    this.readsSession = this.#notes !== undefined;
    this.#sandbox = plan.options.sandbox ?? sharedSandbox;
    this.#facts = factsOf(scene, this.#notes);
  }

  /** The skill's reply as `read` gives it. Nothing, if the event is none of its business or it failed, which is decided as a block. */
  ask<T>(step: Step, hook: Hook, event: GuestEvent, read: Read<T>): Promise<T | undefined> | T | undefined {
    // Most skills end before the sandbox, and those are spared the cost of an async function.
    try {
      const hooks = this.#sandbox.knownHooks(step);
      if (hooks?.includes(hook) === false) return undefined;
      const fail = (error: unknown) => this.#fail(step, error);
      // Which hooks a skill has is known once it is loaded. Until then its `when` would be worked out for every result,
      // although it may read only answers. The first verdict does not wait for this.
      if (!hooks && hook === "result")
        return this.#sandbox.hooks(step).then(() => this.ask(step, hook, event, read), fail);
      const replies = this.#repliesFor(step, hook);
      if (replies?.has(step.key)) return replies.get(step.key) as T;
      if (!concerns(step, hook, this.scene, this.#facts, this.size)) return undefined;
      return this.#run(step, hook, event, read).catch(fail);
    } catch (error) {
      return this.#fail(step, error);
    }
  }

  async #run<T>(step: Step, hook: Hook, event: GuestEvent, read: Read<T>): Promise<T | undefined> {
    if (!(await this.#sandbox.hooks(step)).includes(hook)) return undefined;
    const answers = new Map<string, unknown>();
    for (;;) {
      const draft = new Draft(this.scene.history.memories.get(step.skill.manifest.name));
      try {
        const services = this.#services(step, event, draft, answers);
        const reply = read(await this.#sandbox.run(step, { hook, event, size: this.size, services }));
        if (draft.writes.size)
          this.memories.push({ type: "memory", skill: step.skill.manifest.name, writes: [...draft.writes] });
        else this.#repliesFor(step, hook)?.set(step.key, reply);
        return reply;
      } catch (error) {
        if (!(error instanceof Question)) throw error;
        answers.set(error.key, await this.#consult(error));
      }
    }
  }

  #fail(step: Step, error: unknown): undefined {
    this.decide(step, "block", `${step.skill.manifest.name} failed: ${messageOf(error)}`).error = true;
  }

  /** Why what this skill decides is not enforced here, if it is not. */
  shadowOf({ shadow, skill }: Step): string | undefined {
    if (shadow) return "harness";
    const tool = this.scene.call?.name ?? this.scene.text?.from;
    return tool === undefined ? undefined : this.plan.options.override?.(skill.manifest.name, tool);
  }

  decide(step: Step, verdict: Decision["verdict"], reason = "", blamed?: Blame): Decision {
    const { name, version } = step.skill.manifest;
    const decision = {
      verdict,
      skill: name,
      version,
      release: this.plan.library.release,
      reason,
      blamed,
      shadow: this.shadowOf(step),
    };
    this.decisions.push(decision);
    return decision;
  }

  /** The first decision of this kind that counts. */
  enforced(verdict: Decision["verdict"]): Decision | undefined {
    return this.decisions.find((decision) => decision.verdict === verdict && !decision.shadow);
  }

  /** Earlier replies, unless this one could depend on other skills, on the model or on the skill's store. */
  #repliesFor({ skill }: Step, hook: Hook): EventNotes["replies"] | undefined {
    if (!this.#notes || skill.manifest.module === "monitor" || hook === "refusal") return undefined;
    return this.scene.history.memories.has(skill.manifest.name) ? undefined : this.#notes.replies;
  }

  #services({ skill }: Step, event: GuestEvent, draft: Draft, answers: Map<string, unknown>): Services {
    return (name, args, burn) => {
      this.readsSession ||= name !== "trust" && name !== "$data";
      if (!name.startsWith("$")) {
        const charge = (characters: number) => burn(characters * FUEL.perCharacterScanned);
        return this.#facts({ skill, charge }, name, args);
      }
      const [first, second] = JSON.parse(args);
      switch (name) {
        case "$args":
          return this.scene.call?.args;
        case "$text":
          return this.scene.text?.text;
        case "$get":
          return parsed(draft.get(first), burn);
        case "$set":
          return void draft.set(first, JSON.stringify(second ?? null));
        case "$delete":
          return void draft.set(first, null);
        case "$data":
          if (!Object.hasOwn(skill.data, first)) throw new Error(`it has no data file ${JSON.stringify(first)}`);
          return parsed(skill.data[first], burn);
        default:
          if (!skill.manifest.needsModel) throw new Error("it asks the model without `needsModel: true`");
          if (typeof first !== "string") throw new Error("the policy must be a string");
          if (answers.has(args)) return answers.get(args);
          if (answers.size >= MOST_QUESTIONS)
            throw new Error(`it asks the model more than ${MOST_QUESTIONS} questions about one event`);
          throw new Question(args, name === "$review" ? this.#aboutText(first, second) : this.#aboutCall(first, event));
      }
    };
  }

  #aboutCall(policy: string, { concerns = [] }: GuestEvent): Question["put"] {
    return async (model, cost) => (await import("../model/judge.ts")).judge(model, policy, this.scene, concerns, cost);
  }

  #aboutText(policy: string, given: unknown): Question["put"] {
    const spans = readSpans(given, this.scene.text?.length ?? 0);
    return async (model, cost) => (await import("../model/review.ts")).review(model, policy, this.scene, spans, cost);
  }

  async #consult({ put }: Question): Promise<unknown> {
    if (!this.#model) throw new Error("there is no monitor model");
    this.cost ??= { monitorCalls: 0, tokens: 0 };
    const start = performance.now();
    try {
      return await put(this.#model, this.cost);
    } finally {
      this.cost.ms = (this.cost.ms ?? 0) + Math.round(performance.now() - start);
    }
  }
}
