import type { CallFacts } from "../skill/index.ts";
import type { FactTable } from "./scene.ts";

export const callFacts: FactTable<CallFacts> = {
  effects: ({ harness, call }) => ({ effect: (call && harness.tools[call.name]?.effect) ?? "writes" }),
};
