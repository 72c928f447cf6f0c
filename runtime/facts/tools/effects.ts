import type { Tool } from "../../guard/types.ts";
import type { ToolNotes } from "../../library/types.ts";
import type { Call, Effects } from "../../skill/index.ts";
import type { Scene } from "../scene.ts";
import { shellEffects, shellOf } from "../shell/call.ts";
import { inferEffects } from "./infer.ts";

/** Shared by sessions, which each bring their own copy of the same tools. The key holds all that is inferred from. */
const inferred = new Map<string, Effects>();
const REMEMBERED_TOOLS = 4096;
const LONGEST_KEY = 4096;

function parametersOf({ parameters }: Tool): string[] {
  const properties = (parameters as { properties?: unknown } | null | undefined)?.properties;
  return properties && typeof properties === "object" ? Object.keys(properties) : [];
}

/** `given` names a call's arguments, which count even where the tool's schema leaves them out. */
export function toolEffects(tool: Tool, notes: ToolNotes = {}, given: string[] = []): Effects {
  const parameters = [...new Set([...parametersOf(tool), ...given])];
  const { readOnlyHint, destructiveHint } = tool.annotations ?? {};
  const key = JSON.stringify([
    tool.name,
    tool.description?.slice(0, 200),
    parameters,
    readOnlyHint,
    destructiveHint,
    notes,
  ]);
  let effects = inferred.get(key);
  if (!effects) {
    effects = inferEffects(tool, parameters, notes.effect);
    effects.irreversible = notes.irreversible ?? effects.irreversible;
    effects.destinations = notes.destinations ?? effects.destinations;
    effects.shell = notes.shell ?? effects.shell;
    if (inferred.size >= REMEMBERED_TOOLS) inferred.clear();
    if (key.length <= LONGEST_KEY) inferred.set(key, effects);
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

const ofCall = new WeakMap<Scene, Effects>();

export function effectsOf(scene: Scene): Effects {
  let effects = ofCall.get(scene);
  if (!effects) {
    const { history, harness, call = { id: "", name: "", args: {} } } = scene;
    const notes = Object.hasOwn(harness.tools, call.name) ? harness.tools[call.name] : undefined;
    effects = toolEffects(history.tools.get(call.name) ?? { name: call.name }, notes, Object.keys(call.args));
    if (effects.shell === undefined) effects = byMethod(effects, call);
    else if (effects.basis !== "harness") {
      effects = { ...effects, ...shellEffects(shellOf(call, effects.shell)), basis: "arguments" };
    }
    ofCall.set(scene, effects);
  }
  return effects;
}
