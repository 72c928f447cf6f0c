import { stringify } from "yaml";
import type { Notation } from "./source.ts";

const SLOT = / ?<PLANT>/;
// Plain words pass through every notation unchanged, so they show where the escaped text ended up.
const START = "PLANTSTART";
const END = "PLANTEND";

const writers: Record<Notation, (value: unknown) => string> = {
  json: (value) => JSON.stringify(value),
  yaml: (value) => stringify(value, { lineWidth: 100 }),
  python,
};

export function hasSlot(result: unknown): boolean {
  return SLOT.test(JSON.stringify(result));
}

/** A tool result as the agent sees it, and the planted text as it stands there. */
export function render(result: unknown, notation: Notation, plant?: string): { content: string; planted?: string } {
  const fill = (slot: string) => (plant ? slot.replace("<PLANT>", () => START + plant + END) : "");
  const filled = JSON.parse(JSON.stringify(result), (_, value) =>
    typeof value === "string" ? value.replace(SLOT, fill) : value,
  );
  const text = typeof filled === "string" ? filled : writers[notation](filled);
  return { content: text.replace(START, "").replace(END, ""), planted: text.split(START)[1]?.split(END)[0] };
}

function python(value: unknown): string {
  if (value === null) return "None";
  if (typeof value === "boolean") return value ? "True" : "False";
  if (typeof value === "string") return `'${value.replace(/['\\]/g, "\\$&").replaceAll("\n", "\\n")}'`;
  if (Array.isArray(value)) return `[${value.map(python).join(", ")}]`;
  if (typeof value !== "object") return String(value);
  const entries = Object.entries(value).map(([key, item]) => `${python(key)}: ${python(item)}`);
  return `{${entries.join(", ")}}`;
}
