/** Runs inside the sandbox: `npm run generate` compiles it. All that it exchanges with the host is JSON text. */
import * as api from "../skill/verdicts.ts";
import { deepFreeze, lockdown } from "./lockdown.ts";
import type { Request } from "./protocol.ts";

type Hook = (...args: unknown[]) => unknown;
type Factory = (exports: object, require: (name: string) => unknown) => void;
type Host = (request: string) => string;

export function start(host: Host, factNames: string[]): (request: string) => string | undefined {
  lockdown();
  const callHost =
    (name: string) =>
    (...args: unknown[]) => {
      const answer = host(`${name} ${JSON.stringify(args)}`);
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
  const skills: { factory: Factory; module: string; settings: unknown }[] = [];
  let late: string | undefined;

  const lazyCall = ({ id, name }: { id: string; name: string }, args?: unknown) => ({
    id,
    name,
    get args() {
      args ??= fetchArgs();
      return args;
    },
  });
  const lazyText = (head: object, text?: unknown) => ({
    ...head,
    get text() {
      text ??= fetchText();
      return text;
    },
  });
  const succeed = (value: unknown) => JSON.stringify({ value });
  const fail = (error: unknown) => JSON.stringify({ error: String(error).slice(0, 500) });

  /** Runs the skill's top level again, so that it starts every event with no state of its own. */
  function instantiate(slot: number) {
    const { factory, module, settings } = skills[slot] as (typeof skills)[number];
    const exports: Record<string, unknown> = {};
    factory(exports, shared.require);
    const exported = exports[module];
    const hooks = (module === "feedback" ? exported : { [module]: exported }) as Record<string, Hook>;
    if (typeof exported !== (module === "feedback" ? "object" : "function")) throw new Error(`it exports no ${module}`);
    return { hooks, settings };
  }

  function answer(request: Request): unknown {
    if (request.op === "load") {
      const factory = new Function("exports", "require", `"use strict";${request.code}`) as Factory;
      skills[request.slot] = { factory, module: request.module, settings: deepFreeze(request.settings) };
      return Object.keys(instantiate(request.slot).hooks);
    }
    const { hooks, settings } = instantiate(request.slot);
    const { call, text, refusal, concerns } = request.event;
    const { facts, store, data, judge } = shared;
    const context = concerns ? { settings, facts, store, data, judge, concerns } : { settings, facts, store, data };
    const subject = text ? lazyText(text) : call && (refusal ? { ...refusal, call: lazyCall(call) } : lazyCall(call));
    return subject ? hooks[request.hook]?.(subject, context) : hooks[request.hook]?.(context);
  }

  // The host sends an empty request to collect what a promise has settled to.
  return (request) => {
    if (!request) return late;
    late = undefined;
    try {
      const value = answer(JSON.parse(request));
      if (!(value instanceof Promise)) return succeed(value);
      value
        .then(succeed)
        .catch(fail)
        .then((reply) => (late = reply));
    } catch (error) {
      return fail(error);
    }
  };
}
