import { HardeError } from "../errors.ts";
import { parseJson } from "../json.ts";
import type { Call, Json } from "../skill/index.ts";
import type { ProposedCall } from "./types.ts";

export const LIMITS = { bytes: 16 * 2 ** 20, nesting: 200, calls: 100_000 };

const overLimit = (message: string) => new HardeError({ code: "over-limit", message });
export const badInput = (message: string, fix?: string) => new HardeError({ code: "bad-input", message, fix });
/** A UTF-16 unit takes at most three bytes, so most texts need no counting. */
const isLarge = (text: string) => text.length * 3 > LIMITS.bytes && Buffer.byteLength(text) > LIMITS.bytes;

export function checkText(text: unknown, what: string): void {
  if (typeof text !== "string") throw badInput(`${what} must be a string, not ${text === null ? "null" : typeof text}`);
  if (isLarge(text)) throw overLimit(`${what} is over the limit of 16 MiB`);
}

export function checkNesting(value: unknown, what: string, depth = 1): void {
  if (typeof value !== "object" || value === null) return;
  if (depth > LIMITS.nesting) throw overLimit(`${what} is nested deeper than the limit of ${LIMITS.nesting}`);
  // JSON would show skills an empty object, while the tool gets what is inside.
  if (value instanceof Map || value instanceof Set)
    throw badInput(`${what} holds a ${value instanceof Map ? "Map" : "Set"}, which is not JSON`);
  for (const inner of Object.values(value)) checkNesting(inner, what, depth + 1);
}

/** Sessions or subagents with a blank id would all be one and the same. */
export function checkId(id: unknown, whose: string): void {
  if (typeof id !== "string" || !id || /\p{Surrogate}/u.test(id))
    throw badInput(`the id of ${whose} must be text, and not empty`, "Leave it out to get a random one.");
}

/** Model APIs have their own names for a field. What stands under one of those would pass without being read. */
export function checkFieldName(value: object, what: string, field: string, others: string[]): void {
  const given = (key: string) => Reflect.get(value, key) !== undefined;
  const other = given(field) ? undefined : others.find(given);
  if (other) throw badInput(`${what} has "${other}", which must be named "${field}"`);
}

export function checkCallCount(calls: number): void {
  if (calls >= LIMITS.calls) throw overLimit("the session has reached the limit of 100,000 calls");
}

/** Model APIs give arguments as JSON text, and free-form tools take plain text. */
function parsed(args: unknown): unknown {
  if (typeof args !== "string") return args ?? {};
  checkText(args, "an argument");
  try {
    return parseJson(args);
  } catch {
    return args;
  }
}

/** A field of input that was refused, for the log. */
export const labelOf = (value: unknown): string => (typeof value === "string" ? value : "");

/** The guard's own copy of a call, so that what was judged cannot change afterwards. `size` is in characters. */
export function admitCall(proposed: ProposedCall): { call: Call; size: number } {
  const { id, name, args } = proposed ?? {};
  if (typeof id !== "string" || typeof name !== "string") throw badInput("a call needs an id and a name, both strings");
  checkFieldName(proposed, "the call", "args", ["arguments", "input", "parameters", "params"]);
  const given = parsed(args);
  checkNesting(given, "an argument");
  const json = JSON.stringify(given);
  if (json === undefined) throw badInput("a call's arguments must be JSON");
  const copy: Json = JSON.parse(json);
  const call = { id, name, args: copy && typeof copy === "object" && !Array.isArray(copy) ? copy : { input: copy } };
  if (isLarge(json)) {
    for (const value of Object.values(call.args))
      checkText(typeof value === "string" ? value : JSON.stringify(value), "an argument");
  }
  return { call, size: json.length };
}
