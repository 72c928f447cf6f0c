import type { History } from "../../history/history.ts";
import type { Harness } from "../../library/types.ts";
import type { Call, Text } from "../../skill/index.ts";
import type { LinkedSkill } from "../packs/link.ts";

/** One event, as the facts see it. Every skill that judges the event shares the object, so `memo` can keep answers on it. */
export interface Scene {
  /** The session before this event. */
  history: History;
  harness: Harness;
  /** The call being judged or refused, or the one whose result is under review. */
  call?: Call | undefined;
  text?: Text | undefined;
}

/** The skill that asks for a fact. */
export interface Asker {
  skill: LinkedSkill;
  /** Charges its budget for scanning so many characters, for work that its arguments can make it repeat. */
  charge(characters: number): void;
}

/**
 * The host's side of a group of facts. Arguments come from an untrusted skill: throw on a bad one.
 * An answer is remembered for the rest of the event, and must not depend on whether the session was restored.
 */
export type FactTable<Group> = {
  [Name in keyof Group]: Group[Name] extends (...args: infer Args) => infer Answer
    ? (scene: Scene, asker: Asker, ...args: Args) => Answer
    : never;
};
