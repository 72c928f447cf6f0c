/** Runs inside the sandbox: `npm run generate` compiles it. All that it sends to the host is JSON text. */
import * as api from "../skill/verdicts.ts";
import { deepFreeze, freezeJson, lockdown } from "./lockdown.ts";
import { ALLOWED, type Load, type Request, type Run } from "./protocol.ts";

type Hook = (...args: unknown[]) => unknown;
type Factory = (exports: object, require: (name: string) => unknown) => void;
type Loaded = { factory: Factory; module: string; context: object };
type Host = (request: string) => unknown;

const isTextHook = (name: string) => name === "result" || name === "description" || name === "answer";

/** An object with no hook for text must not pass for a trigger that allows everything. */
function hasHooks(exported: unknown, module: string): boolean {
  if (typeof exported !== "object" || exported === null) return false;
  const names = Object.keys(exported);
  return module === "feedback" || (names.length > 0 && names.every(isTextHook));
}

export function start(host: Host, factNames: string[]): (request: string) => string | undefined {
  lockdown();
  const callHost =
    (name: string) =>
    (...args: unknown[]) =>
      host(args.length ? `${name} ${JSON.stringify(args)}` : `${name} []`);
  const shared = deepFreeze({
    facts: Object.fromEntries(factNames.map((name) => [name, callHost(name)])),
    store: { get: callHost("$get"), set: callHost("$set"), delete: callHost("$delete") },
    judge: callHost("$judge"),
    review: callHost("$review"),
    api: { ...api },
    require(name: string) {
      if (name !== "harde/skill") throw new Error(`a skill can import only "harde/skill", not "${name}"`);
      return shared.api;
    },
  });
  const [fetchArgs, fetchText, fetchData] = [callHost("$args"), callHost("$text"), callHost("$data")];
  const { facts, store, judge, review } = shared;
  const skills: Loaded[] = [];
  let late: string | undefined;

  const lazyCall = (id: unknown, name: unknown, args?: unknown) => ({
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
  function instantiate({ factory, module }: Loaded): object {
    const exports: Record<string, unknown> = {};
    factory(exports, shared.require);
    const exported = exports[module];
    // A trigger or a monitor is a function if it judges calls, and an object of hooks if it judges texts.
    const fits =
      typeof exported === "function" ? module !== "feedback" : module !== "prompt" && hasHooks(exported, module);
    if (!fits) throw new Error(`it exports no ${module}`);
    return exported as object;
  }

  function load({ slot, module, code, settings, files }: Load): string[] {
    const factory = new Function("exports", "require", `"use strict";${code}`) as Factory;
    const parsed = new Map(files.map(([name, json]) => [name, freezeJson(JSON.parse(json))]));
    const data = Object.freeze((name: string) => (parsed.has(name) ? parsed.get(name) : fetchData(name)));
    const skill = { factory, module, context: Object.freeze({ settings: freezeJson(settings), facts, store, data }) };
    skills[slot] = skill;
    const exported = instantiate(skill);
    return typeof exported === "object" ? Object.keys(exported) : [module];
  }

  // Destructuring an array would start an iterator.
  function run({ 0: slot, 1: id, 2: name, 3: args, 4: rest }: Run): unknown {
    const skill = skills[slot] as Loaded;
    const exported = instantiate(skill);
    const call = args ? { id, name, args } : typeof id === "string" && lazyCall(id, name);
    if (!rest) return (exported as Hook)(call, skill.context);
    const { hook, text, refusal, concerns, suspects } = rest;
    if (hook === "prompt") return (exported as Hook)(skill.context);
    if (hook === "monitor") return (exported as Hook)(call, { ...skill.context, judge, concerns });
    const context = suspects ? { ...skill.context, review, suspects } : skill.context;
    return (exported as Record<string, Hook>)[hook]?.(text ? lazyText(text) : { ...refusal, call }, context);
  }

  // The host sends an empty request to collect what a promise has settled to.
  return (request) => {
    if (!request) return late;
    late = undefined;
    try {
      const parsed: Request = JSON.parse(request);
      if (!Array.isArray(parsed)) return succeed(load(parsed));
      const value = run(parsed);
      if (!parsed[4] && (value as api.Verdict | null)?.verdict === "allow") return ALLOWED;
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
