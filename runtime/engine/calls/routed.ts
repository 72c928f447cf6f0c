/** A router is a tool that runs another, as in `execute_tool({ tool_name, params })`. The call is judged as the other. */
import type { Tool } from "../../history/entries.ts";
import type { Call, Json } from "../../skill/index.ts";
import { memo } from "../session/memo.ts";
import type { Scene } from "../session/scene.ts";
import { splitIdentifier } from "../tokens/identifiers.ts";
import { firstFit } from "../tokens/wildcard.ts";
import { vocabulary } from "./vocabulary.ts";

const NO_CALL: Call = { id: "", name: "", args: {} };

export const bareKey = (key: string): string => key.toLowerCase().replace(/[_-]/g, "");
/** Clients put the server's name first, as in `mcp__mail__search`. */
export const wordsOfTool = (name: string): string[] =>
  splitIdentifier((name.includes("__") && name.split("__").at(-1)) || name);

function asArguments(value: Json): Call["args"] {
  let parsed = value;
  try {
    if (typeof value === "string") parsed = JSON.parse(value);
  } catch {
    // Text that is no JSON is the other tool's one argument.
  }
  return parsed !== null && typeof parsed === "object" && !Array.isArray(parsed) ? parsed : { input: parsed };
}

function innerOf({ id, name, args }: Call): Call | undefined {
  const { routerWords, routedNames, routedArguments } = vocabulary();
  const words = wordsOfTool(name);
  if (words.length === 0 || !words.every((word) => routerWords.has(word))) return undefined;
  const keys = Object.keys(args);
  const names = keys.filter((key) => routedNames.has(bareKey(key)));
  const carriers = keys.filter((key) => routedArguments.has(bareKey(key)));
  const inner = args[names[0] ?? ""];
  // With two candidates there is no telling which the router obeys, so it stays a tool that cannot be placed.
  if (names.length !== 1 || carriers.length > 1 || typeof inner !== "string" || !/^[\w.:/-]+$/.test(inner))
    return undefined;
  const [carrier] = carriers;
  const carried = carrier === undefined ? {} : asArguments(args[carrier] ?? {});
  const beside = Object.entries(args).filter(([key]) => key !== names[0] && key !== carrier);
  // What stands beside the arguments is kept too, so that nothing rides along unseen.
  const kept = beside.map(([key, value]) => [Object.hasOwn(carried, key) ? `router_${key}` : key, value]);
  return { id, name: inner, args: { ...Object.fromEntries(kept), ...carried } };
}

/** The call that a router would make, or else the call itself. What the harness says of a router settles it. */
export const routedCall = memo(({ call = NO_CALL, harness }: Scene): Call => {
  let current = call;
  for (;;) {
    const inner = Object.hasOwn(harness.tools, current.name) ? undefined : innerOf(current);
    if (!inner) return current;
    current = inner;
  }
});

export const callsTool = (scene: Scene, patterns: string[]): boolean =>
  scene.call !== undefined &&
  [scene.call, routedCall(scene)].some(({ name }) => firstFit(name, patterns) !== undefined);

export function toolOf(scene: Scene): Tool {
  const { name } = routedCall(scene);
  return scene.history.tools.get(name) ?? { name };
}
