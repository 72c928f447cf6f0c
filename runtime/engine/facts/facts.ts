import type { Skill } from "../../library/types.ts";
import { withTables } from "../packs/scope.ts";
import type { Asker, Scene } from "../session/scene.ts";
import { cached } from "../tokens/cached.ts";
import { authorityFacts } from "./authority-facts.ts";
import { callFacts } from "./call-facts.ts";
import { sessionFacts } from "./session-facts.ts";
import { textFacts } from "./text-facts.ts";

type Fact = (scene: Scene, asker: Asker, ...args: unknown[]) => unknown;

const FACTS = new Map(
  Object.entries({ ...sessionFacts, ...textFacts, ...callFacts, ...authorityFacts }) as [string, Fact][],
);
export const FACT_NAMES = [...FACTS.keys()];

/** Gives a fact, for arguments in JSON. */
export type Facts = (asker: Asker, name: string, args: string) => unknown;

export interface KnownFact {
  answer: unknown;
  scanned: number;
}

export interface KnownFacts {
  facts: Map<string, KnownFact>;
  /** The same for skills that may share answers. */
  scopeOf(skill: Skill): string;
}

const nameOf = ({ manifest }: Skill) => manifest.name;

/** Skills ask the same questions of every event. JSON has turned each argument that was left undefined into null. */
const argumentsIn = cached({ most: 256, longest: 512 }, (json) =>
  (JSON.parse(json) as unknown[]).map((value) => value ?? undefined),
);

/** The facts of one event. Each is computed when first asked for, and once. */
export function factsOf(
  scene: Scene,
  { facts: known, scopeOf }: KnownFacts = { facts: new Map(), scopeOf: nameOf },
): Facts {
  return ({ skill, charge }, name, given) => {
    const fact = FACTS.get(name);
    if (!fact) throw new Error(`there is no fact "${name}"`);
    // A fact with no parameters is not charged for, so idle arguments must not make the host compute it again.
    const args = fact.length > 2 ? given : "[]";
    // Arguments can name the skill's own files.
    const key = skill.tables.number + (args === "[]" ? name : ` ${scopeOf(skill)} ${name}${args}`);
    const remembered = known.get(key);
    if (remembered) {
      // Every skill pays the same, whichever asked first.
      charge(remembered.scanned);
      return remembered.answer;
    }
    let scanned = 0;
    const tally = (characters: number) => {
      scanned += characters;
      charge(characters);
    };
    const answer = withTables(skill.tables, () => fact(scene, { skill, charge: tally }, ...argumentsIn(args)));
    known.set(key, { answer, scanned });
    return answer;
  };
}
