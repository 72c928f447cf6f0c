import { HardeError, messageOf } from "../errors.ts";
import type { HarnessEntry, Skill } from "../library/types.ts";
import { allow } from "../skill/verdicts.ts";
import { type Binary, binaryOf } from "./binary.ts";
import { type Engine, startEngine } from "./engine.ts";
import { budgetFor, FUEL, Meter } from "./meter.ts";
import { ALLOWED, type GuestEvent, type Hook, type Request, runOf, type Services } from "./protocol.ts";
import { MEMORY_LIMIT } from "./quickjs.ts";

/** An engine's memory never shrinks, so one that loading skills has grown past this is replaced. */
const RETIRE_AT = 64 * 2 ** 20;

/** A data file of up to this many characters is parsed once, as the skill loads, so that no event pays for it. */
const SMALL_FILE = 8000;

/** A skill with its settings. */
export interface Program {
  skill: Skill;
  settings: HarnessEntry["settings"];
  /** The same for the same digest and settings. */
  key: string;
}

export interface Job {
  hook: Hook;
  event: GuestEvent;
  /** The characters in the event, with which the budget grows. */
  size: number;
  services: Services;
}

const outOfMemory = () => new HardeError({ code: "out-of-memory", message: "it ran out of memory" });

const noServices: Services = () => {
  throw new Error("facts are not available while a skill loads");
};

/**
 * Runs untrusted skills. It holds nothing of any session, so after a skill has broken the engine, a new one takes over
 * and only that one event fails.
 */
export class Sandbox {
  /** The largest share of its budget that a run has used. Set it to 0 to measure from now on. */
  peak = 0;
  readonly #meter = new Meter();
  readonly #hooks = new WeakMap<Skill, string[]>();
  #asked: string[] = [];
  #engine: Engine | undefined;
  #starting: Promise<void> | undefined;
  #slots = new Map<string, number>();
  #services = noServices;
  #refusal: { error: unknown } | undefined;

  knownHooks({ skill }: Program): string[] | undefined {
    return this.#hooks.get(skill);
  }

  /** The hooks that a skill defines. */
  async hooks(program: Program): Promise<string[]> {
    while (!this.#hooks.has(program.skill)) {
      if (this.#engine) this.#load(program);
      else await this.start();
    }
    return this.#hooks.get(program.skill) as string[];
  }

  /** Gives what the hook returned, unchecked. Throws if it threw, overran, or was refused a service. */
  async run(program: Program, { hook, event, size, services }: Job): Promise<unknown> {
    for (;;) {
      const slot = this.#slots.get(program.key);
      if (slot !== undefined) return this.#send(runOf(slot, hook, event), size, services);
      if (this.#engine) this.#load(program);
      else await this.start();
    }
  }

  async start(): Promise<void> {
    if (this.#engine) return;
    this.#starting ??= startEngine(this.#meter, (request) => this.#serve(request))
      .then((engine) => {
        this.#engine = engine;
      })
      .finally(() => (this.#starting = undefined));
    await this.#starting;
  }

  #load({ skill, settings, key }: Program): void {
    const slot = this.#slots.get(key) ?? this.#slots.size;
    const alone = this.#slots.size === 0;
    const { code, manifest } = skill;
    const files = Object.entries(skill.data).filter(([, json]) => json.length <= SMALL_FILE);
    const size = files.reduce((sum, [, json]) => sum + json.length, key.length);
    const hooks = this.#send({ slot, module: manifest.module, code, settings, files }, size, noServices);
    if (!this.#engine) {
      if (alone) throw new HardeError({ code: "out-of-memory", message: "it uses too much memory to load" });
      // The others filled the engine, so this one is loaded again in the next.
      return;
    }
    this.#slots.set(key, slot);
    this.#hooks.set(skill, hooks as string[]);
  }

  #send(request: Request, size: number, services: Services): unknown {
    const engine = this.#engine as Engine;
    this.#services = services;
    this.#refusal = undefined;
    this.#asked = [];
    this.#meter.start(budgetFor(size));
    // A run that needed more memory may have left garbage, whose collection another run would pay for.
    const room = Array.isArray(request) ? engine.size() : RETIRE_AT;
    let reply: { value?: unknown; error?: string } | undefined;
    try {
      const text = engine.send(JSON.stringify(request));
      reply = text === ALLOWED ? { value: allow() } : text === undefined ? undefined : JSON.parse(text);
    } catch (error) {
      this.#retire();
      if (error instanceof HardeError) throw error;
      if (engine.size() > MEMORY_LIMIT / 2) throw outOfMemory();
      throw new HardeError({ code: "skill-crashed", message: `it crashed the sandbox: ${messageOf(error)}` });
    } finally {
      this.#services = noServices;
    }
    this.peak = Math.max(this.peak, this.#meter.used);
    if (engine.size() > room) this.#retire();
    // A skill that catches a refusal has still been refused.
    if (this.#refusal) throw (this.#refusal as { error: unknown }).error;
    if (!reply) throw new HardeError({ code: "never-settled", message: "it returned a promise that never settles" });
    if (reply.error === undefined) return reply.value;
    throw engine.size() > MEMORY_LIMIT / 2
      ? outOfMemory()
      : new HardeError({ code: "skill-threw", message: `it threw ${reply.error}` });
  }

  #serve(request: string): Binary | undefined {
    const space = request.indexOf(" ");
    const name = request.slice(0, space);
    if (this.#refusal) return undefined;
    try {
      const answer = binaryOf(this.#services(name, request.slice(space + 1), this.#meter.charge));
      // The first request for a fact may index a whole restored session, and that time is not the skill's.
      if (this.#asked.includes(name)) this.#meter.watch();
      else {
        this.#meter.resetWatch();
        this.#asked.push(name);
      }
      this.#meter.charge(
        FUEL.perRequest + FUEL.perCharacterSent * (request.length + answer[0].length + answer[1].length),
      );
      return answer;
    } catch (error) {
      this.#refusal = { error };
      return undefined;
    }
  }

  #retire(): void {
    this.#engine = undefined;
    this.#slots = new Map();
  }
}

/** Guards on one thread share this sandbox unless they are given another. */
export const sharedSandbox = new Sandbox();
