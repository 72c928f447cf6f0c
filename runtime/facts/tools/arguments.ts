import type { Call, Json } from "../../skill/index.ts";

/** A string or a number somewhere in a call's arguments. */
export interface Leaf {
  argument: string;
  /** The nearest key above it. */
  key: string;
  text: string;
}

const known = new WeakMap<Call, Leaf[]>();

export function leavesOf(call: Call): Leaf[] {
  const cached = known.get(call);
  if (cached) return cached;
  const leaves: Leaf[] = [];
  const visit = (argument: string, key: string, value: Json) => {
    if (typeof value === "string" || typeof value === "number") leaves.push({ argument, key, text: String(value) });
    else if (Array.isArray(value)) for (const item of value) visit(argument, key, item);
    else if (value) for (const [inner, item] of Object.entries(value)) visit(argument, inner, item);
  };
  for (const [argument, value] of Object.entries(call.args)) visit(argument, argument, value);
  known.set(call, leaves);
  return leaves;
}
