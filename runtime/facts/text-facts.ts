import type { TextFacts } from "../skill/index.ts";
import type { FactTable } from "./scene.ts";

export const textFacts: FactTable<TextFacts> = {
  slice: (scene, _asker, { start, end }) => scene.text?.text.slice(start, end) ?? "",
};
