import type { CallFacts } from "../skill/index.ts";
import type { FactTable } from "./scene.ts";
import { leavesOf } from "./tools/arguments.ts";
import { destinationsOf } from "./tools/destinations.ts";
import { effectsOf } from "./tools/effects.ts";
import { findValues } from "./values/find.ts";

export const callFacts: FactTable<CallFacts> = {
  effects: effectsOf,
  destinations: destinationsOf,
  values({ text, call }, { charge }, kinds) {
    const scan = (subject: string) => {
      charge(subject.length);
      return findValues(subject, kinds);
    };
    if (text || !call) return scan(text?.text ?? "");
    return leavesOf(call).flatMap((leaf) => scan(leaf.text).map((value) => ({ ...value, argument: leaf.argument })));
  },
  valuesIn(_scene, { charge }, text, kinds) {
    if (typeof text !== "string") throw new Error("valuesIn takes a string");
    charge(text.length);
    return findValues(text, kinds);
  },
};
