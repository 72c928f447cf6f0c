/** Runs inside the sandbox: `npm run generate` compiles it. All that it exchanges with the host is JSON text. */
import * as api from "../skill/verdicts.ts";
import { deepFreeze, lockdown } from "./lockdown.ts";
import type { GuestEvent, Load, Request, Run } from "./protocol.ts";

type Hook = (...args: unknown[]) => unknown;
type Factory = (exports: object, require: (name: string) => unknown) => void;
type Loaded = { factory: Factory; module: string; settings: unknown };
type Host = (request: string) => string;

export function start(host: Host, factNames: string[]): (request: string) => string | undefined {
  lockdown();
  const callHost =
    (name: string) =>
    (...args: unknown[]) => {
      const answer = host(args.length ? `${name} ${JSON.stringify(args)}` : `${name} []`);
      if (answer === "!") throw new Error("the host refused");
      return answer ? JSON.parse(answer) : undefined;
    };
  const shared = deepFreeze({
    facts: Object.fromEntries(factNames.map((name) => [name, callHost(name)])),
    store: { get: callHost("$get"), set: callHost("$set"), delete: callHost("$delete") },
    data: callHost("$data"),
    judge: callHost("$judge"),
    api: { ...api },
    require(name: string) {
      if (name !== "harde/skill") throw new Error(`a skill can import only "harde/skill", not "${name}"`);
      return shared.api;
    },
  });
  const [fetchArgs, fetchText] = [callHost("$args"), callHost("$text")];
  const { facts, store, data, judge } = shared;
  const skills: Loaded[] = [];
  let late: string | undefined;

  const lazyCall = ({ id, name }: { id: string; name: string }, args?: unknown) => ({
    id,
    name,
    get args() {
      args ??= fetchArgs();
      return args;
    },
  });
  const whole = (call: NonNullable<GuestEvent["call"]>) => (call.args ? call : lazyCall(call));
  const lazyText = (head: object, text?: unknown) => ({
    ...head,
    get text() {
      text ??= fetchText();
      return text;
    },
  });
  const succeed = (value: unknown) => JSON.stringify({ value });
  // Nearly every trigger's reply is this one, and the host reads nothing else of it.
  const allowed = succeed(api.allow());
  const isAllow = (value: unknown) => (value as api.Verdict | null)?.verdict === "allow";
  const fail = (error: unknown) => JSON.stringify({ error: String(error).slice(0, 500) });

  /** Runs the skill's top level again, so that it starts every event with no state of its own. */
  function instantiate(slot: number): object {
    const { factory, module } = skills[slot] as Loaded;
    const exports: Record<string, unknown> = {};
    factory(exports, shared.require);
    const exported = exports[module];
    if (typeof exported !== (module === "feedback" ? "object" : "function")) throw new Error(`it exports no ${module}`);
    return exported as object;
  }

  function load({ slot, module, code, settings }: Load): string[] {
    const factory = new Function("exports", "require", `"use strict";${code}`) as Factory;
    skills[slot] = { factory, module, settings: deepFreeze(settings) };
    return Object.keys(module === "feedback" ? instantiate(slot) : { [module]: instantiate(slot) });
  }

  // Destructuring an array would start an iterator.
  function run({ 0: slot, 1: hook, 2: { call, text, refusal, concerns } }: Run): unknown {
    const { module, settings } = skills[slot] as Loaded;
    const exported = instantiate(slot);
    const context = concerns ? { settings, facts, store, data, judge, concerns } : { settings, facts, store, data };
    const subject = text ? lazyText(text) : call && (refusal ? { ...refusal, call: whole(call) } : whole(call));
    if (module !== "feedback") return subject ? (exported as Hook)(subject, context) : (exported as Hook)(context);
    return (exported as Record<string, Hook>)[hook]?.(subject, context);
  }

  // The host sends an empty request to collect what a promise has settled to.
  return (request) => {
    if (!request) return late;
    late = undefined;
    try {
      const parsed: Request = JSON.parse(request);
      if (!Array.isArray(parsed)) return succeed(load(parsed));
      const value = run(parsed);
      if (!(value instanceof Promise)) return parsed[1] === "trigger" && isAllow(value) ? allowed : succeed(value);
      value
        .then(succeed)
        .catch(fail)
        .then((reply) => (late = reply));
    } catch (error) {
      return fail(error);
    }
  };
}
