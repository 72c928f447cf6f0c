import { isDeepStrictEqual } from "node:util";
import { findSkill } from "../../runtime/library/find.ts";
import { type Harness, type HarnessEntry, type Library, MODULES, type ToolNotes } from "../../runtime/library/types.ts";

/** A harness with the library that its skills are in. */
export interface Contender {
  library: Library;
  harness: Harness;
}

export interface Difference {
  text: string;
  weakens?: boolean;
}

const json = (value: unknown) => JSON.stringify(value) ?? "unset";
export const entriesOf = ({ modules }: Harness): HarnessEntry[] => MODULES.flatMap((module) => modules[module]);

function changedKeys(before: object = {}, after: object = {}): [key: string, was: unknown, is: unknown][] {
  const [was, is] = [new Map(Object.entries(before)), new Map(Object.entries(after))];
  const keys = [...new Set([...was.keys(), ...is.keys()])];
  return keys
    .filter((key) => !isDeepStrictEqual(was.get(key), is.get(key)))
    .map((key) => [key, was.get(key), is.get(key)]);
}

function skillDifferences(before: Contender, after: Contender): Difference[] {
  const earlier = new Map(entriesOf(before.harness).map((entry) => [entry.skill, entry]));
  const differences: Difference[] = [];
  for (const { skill, shadow, settings } of entriesOf(after.harness)) {
    const was = earlier.get(skill);
    const { digest, manifest } = findSkill(after.library, skill);
    earlier.delete(skill);
    if (!was) {
      const set = Object.keys(settings).length ? ` with ${json(settings)}` : "";
      differences.push({ text: `adds ${skill} ${manifest.version}${shadow ? " in shadow" : ""}${set}` });
      continue;
    }
    if (findSkill(before.library, skill).digest !== digest)
      differences.push({ text: `moves ${skill} to ${manifest.version}` });
    if (was.shadow !== shadow)
      differences.push({ text: shadow ? `puts ${skill} in shadow` : `enforces ${skill}`, weakens: shadow });
    for (const [key, from, to] of changedKeys(was.settings, settings)) {
      differences.push({ text: `sets ${skill}.${key} from ${json(from)} to ${json(to)}` });
    }
  }
  return [...[...earlier.keys()].map((skill) => ({ text: `removes ${skill}`, weakens: true })), ...differences];
}

/** Whether a note about a tool can only make the guard more careful than any other note, or than inference. */
function isCautious(key: string, was: unknown, is: unknown): boolean {
  const cautious: ToolNotes = { effect: "sends", irreversible: true, trusted: false };
  if (key === "destinations") return Array.isArray(was) && Array.isArray(is) && was.every((name) => is.includes(name));
  return key === "shell" ? was === undefined : is === cautious[key as keyof ToolNotes];
}

function toolDifferences(before: Harness, after: Harness): Difference[] {
  return changedKeys(before.tools, after.tools).flatMap(([tool, earlier, later]) =>
    changedKeys(earlier as ToolNotes, later as ToolNotes).map(([key, was, is]) => ({
      text: `sets ${key} of the tool ${tool} from ${json(was)} to ${json(is)}`,
      weakens: !isCautious(key, was, is),
    })),
  );
}

function orderDifferences(before: Harness, after: Harness): Difference[] {
  const [was = [], is = []] = [before, after].map((harness) => entriesOf(harness).map(({ skill }) => skill));
  const [from, to] = [was.filter((skill) => is.includes(skill)), is.filter((skill) => was.includes(skill))];
  return isDeepStrictEqual(from, to) ? [] : [{ text: `orders its skills as ${to.join(", ")}` }];
}

/** All that tells two harnesses apart, each as the end of a sentence about the second. */
export function differencesOf(before: Contender, after: Contender): Difference[] {
  const trust = changedKeys(before.harness.trust, after.harness.trust).map(([who, , trusted]) => ({
    text: `${trusted ? "trusts" : "no longer trusts"} the ${who === "system" ? "system prompt" : who}`,
    weakens: trusted === true,
  }));
  return [
    ...skillDifferences(before, after),
    ...orderDifferences(before.harness, after.harness),
    ...trust,
    ...toolDifferences(before.harness, after.harness),
  ];
}
