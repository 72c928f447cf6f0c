import { LRUCache } from "lru-cache";
import type { Tool } from "../../history/entries.ts";
import type { ToolNotes } from "../../library/types.ts";
import type { Call, Effects } from "../../skill/index.ts";
import { fromTables } from "../packs/scope.ts";
import { memo } from "../session/memo.ts";
import type { Scene } from "../session/scene.ts";
import { shellEffects, shellOf } from "../shell/call.ts";
import { inferEffects } from "./infer.ts";

/** Shared by sessions, which each bring their own copy of the same tools. The key holds all that is inferred from. */
const inferred = fromTables(
  () => new LRUCache<string, Effects>({ maxSize: 2 ** 21, sizeCalculation: (_effects, key) => key.length }),
);

function parametersOf({ parameters }: Tool): string[] {
  const properties = (parameters as { properties?: unknown } | null | undefined)?.properties;
  return properties && typeof properties === "object" ? Object.keys(properties) : [];
}

const NO_NOTES: ToolNotes = {};
const lastInferred = memo((_tool: Tool): { notes?: ToolNotes; effects?: Effects } => ({}));
const declaredParameters = memo((tool: Tool) => new Set(parametersOf(tool)));

/** `given` names a call's arguments, which count even where the tool's schema leaves them out. */
export function toolEffects(tool: Tool, notes = NO_NOTES, given: string[] = []): Effects {
  const declared = declaredParameters(tool);
  if (!given.every((name) => declared.has(name))) return infer(tool, notes, [...new Set([...declared, ...given])]);
  const last = lastInferred(tool);
  if (last.notes !== notes) Object.assign(last, { effects: infer(tool, notes, [...declared]), notes });
  return last.effects as Effects;
}

function infer(tool: Tool, notes: ToolNotes, parameters: string[]): Effects {
  const { readOnlyHint, destructiveHint } = tool.annotations ?? {};
  const key = JSON.stringify([
    tool.name,
    tool.description?.slice(0, 200),
    parameters,
    readOnlyHint,
    destructiveHint,
    notes,
  ]);
  let effects = inferred().get(key);
  if (!effects) {
    effects = inferEffects(tool, parameters, notes.effect);
    effects.irreversible = notes.irreversible ?? effects.irreversible;
    effects.destinations = notes.destinations ?? effects.destinations;
    effects.shell = notes.shell ?? effects.shell;
    inferred().set(key, effects);
  }
  return effects;
}

/** A tool for any HTTP request does what its method says. */
function byMethod(effects: Effects, { args }: Call): Effects {
  if (typeof args.method !== "string" || effects.basis === "harness" || effects.destinations.length === 0)
    return effects;
  if (!/^(?:post|put|patch|delete)$/i.test(args.method)) return effects;
  return { ...effects, effect: "sends", irreversible: true, basis: "arguments" };
}

export const effectsOf = memo(({ history, harness, call = { id: "", name: "", args: {} } }: Scene): Effects => {
  const notes = Object.hasOwn(harness.tools, call.name) ? harness.tools[call.name] : undefined;
  const effects = toolEffects(history.tools.get(call.name) ?? { name: call.name }, notes, Object.keys(call.args));
  if (effects.shell === undefined) return byMethod(effects, call);
  if (effects.basis === "harness") return effects;
  return { ...effects, ...shellEffects(shellOf(call, effects.shell)), basis: "arguments" };
});
