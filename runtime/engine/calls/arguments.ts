import { isDeepStrictEqual } from "node:util";
import type { Call, Json } from "../../skill/index.ts";
import { memo } from "../session/memo.ts";
import type { Scene } from "../session/scene.ts";
import { routedCall } from "./routed.ts";

/** A string or a number somewhere in a call's arguments. */
export interface Leaf {
  argument: string;
  /** The nearest key above it. */
  key: string;
  text: string;
}

/** In `{ recipients: { "ann@a.example": true } }` the key is the value. */
const ADDRESS = /.@.|:\/\/|\d{8}/;

export const leavesOf = memo((call: Call): Leaf[] => {
  const leaves: Leaf[] = [];
  const visit = (argument: string, key: string, value: Json) => {
    if (typeof value === "string" || typeof value === "number") leaves.push({ argument, key, text: String(value) });
    else if (Array.isArray(value)) for (const item of value) visit(argument, key, item);
    else if (value) {
      for (const [inner, item] of Object.entries(value)) {
        if (ADDRESS.test(inner)) leaves.push({ argument, key, text: inner });
        visit(argument, inner, item);
      }
    }
  };
  for (const [argument, value] of Object.entries(call.args)) visit(argument, argument, value);
  return leaves;
});

/** All the text that a tool receives. The keys of an object can carry a value too. */
export const textsOfCall = memo((call: Call): Leaf[] => {
  const keys = new Map<string, Leaf>();
  const visit = (value: Json, argument?: string) => {
    if (Array.isArray(value)) for (const item of value) visit(item, argument);
    else if (value && typeof value === "object") {
      for (const [key, item] of Object.entries(value)) {
        keys.set(key, { argument: argument ?? "", key: "", text: key });
        visit(item, argument ?? key);
      }
    }
  };
  visit(call.args);
  return [...leavesOf(call), ...keys.values()];
});

const flattened = (value: Json): Json[] => (Array.isArray(value) ? value.flatMap(flattened) : [value]);

function ownValuesAt({ args }: Call, path: string): Json[] {
  let values: Json[] = [args];
  for (const key of Object.hasOwn(args, path) ? [path] : path.split(".")) {
    values = values.flatMap((value) =>
      value && typeof value === "object" && Object.hasOwn(value, key)
        ? flattened((value as Call["args"])[key] ?? null)
        : [],
    );
  }
  return values.filter((value) => value !== null);
}

/** A rule may be written for a router or for the tool behind it, so neither's argument may hide the other's. */
export function valuesAt(scene: Scene, path: string): Json[] {
  if (!scene.call) return [];
  const [own, passed] = [ownValuesAt(scene.call, path), ownValuesAt(routedCall(scene), path)];
  return isDeepStrictEqual(own, passed) ? own : [...own, ...passed];
}

/** "1,000" is a thousand, but "1,00" and "1.000,5" depend on who reads them, and so are no number. */
const AMOUNT = /^[-+]?[$€£¥]? ?((?:\d+|\d{1,3}(?:,\d{3})+)(?:\.\d+)?)(?: ?(?:[A-Z]{3}|[$€£¥]))?$/;

/** Without its sign: a negative amount must not make room under a limit. */
export function amountsAt(scene: Scene, path: string): (number | null)[] {
  return valuesAt(scene, path).map((value) => {
    if (typeof value === "number") return Math.abs(value);
    const digits = typeof value === "string" && value.length < 40 && AMOUNT.exec(value.trim())?.[1];
    return digits ? Number(digits.replaceAll(",", "")) : null;
  });
}
