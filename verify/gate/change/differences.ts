import { isDeepStrictEqual } from "node:util";
import { isFields } from "../../../runtime/fields.ts";
import { findSkill } from "../../../runtime/library/find.ts";
import { type Harness, type HarnessEntry, type Library, MODULES, type Skill } from "../../../runtime/library/types.ts";
import { changedKeys, isAsStrict, isCautious, isNarrowed } from "../weakening/strictness.ts";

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

/** Of a list, only what comes and goes: a long one would be cut off before the reader got to the change. */
function settingText(name: string, was: unknown, is: unknown): string {
  const only = (one: unknown, other: unknown) =>
    Array.isArray(one) && Array.isArray(other)
      ? one.filter((item) => !other.some((each) => isDeepStrictEqual(each, item)))
      : [];
  const moves = Object.entries({ drops: only(was, is), adds: only(is, was) })
    .filter(([, items]) => items.length)
    .map(([verb, items]) => `${verb} ${json(items)}`);
  return moves.length ? `${moves.join(" and ")} in ${name}` : `sets ${name} from ${json(was)} to ${json(is)}`;
}

/** How one skill differs between two harnesses. The directions are the base's, so no change can redefine them. */
function entryDifferences(was: HarnessEntry & Skill, is: HarnessEntry & Skill): Difference[] {
  const { skill, shadow } = is;
  const { version, module, when } = is.manifest;
  // A new setting's default belongs to the skill's code. Any other value is the harness's choice, in no known direction.
  const isLooser = (key: string, from: unknown, to: unknown) =>
    from === undefined
      ? !isDeepStrictEqual(to, is.manifest.settings?.[key]?.default)
      : !isAsStrict(was.manifest.stricter ?? {}, key, from, to);
  const settings = changedKeys(was.settings, is.settings).map(([key, from, to]) => ({
    text: settingText(`${skill}.${key}`, from, to),
    weakens: !was.shadow && isLooser(key, from, to),
  }));
  return [
    was.digest !== is.digest && { text: `moves ${skill} to ${version}` },
    was.manifest.module !== module && { text: `turns ${skill} into a ${module}`, weakens: !was.shadow },
    isNarrowed(was.manifest, is.manifest) && { text: `runs ${skill} only when ${json(when)}`, weakens: !was.shadow },
    was.shadow !== shadow && { text: shadow ? `puts ${skill} in shadow` : `enforces ${skill}`, weakens: shadow },
    ...settings,
  ].filter((difference) => difference !== false);
}

/** Rules and exceptions get a line each, since a report cuts a long one off, and they are what a reviewer must read. */
function addition({ skill, shadow, settings, manifest }: HarnessEntry & Skill): Difference[] {
  const entries = Object.entries(settings);
  const lists = entries.filter(([, value]) => Array.isArray(value) && value.some(isFields));
  const rest = entries.filter((entry) => !lists.includes(entry));
  const set = rest.length ? ` with ${json(Object.fromEntries(rest))}` : "";
  return [
    `adds ${skill} ${manifest.version}${shadow ? " in shadow" : ""}${set}`,
    ...lists.flatMap(([key, items]) => [items].flat().map((item) => `gives ${skill}.${key} ${json(item)}`)),
  ].map((text) => ({ text }));
}

const skillsOf = ({ library, harness }: Contender) =>
  new Map(entriesOf(harness).map((entry) => [entry.skill, { ...entry, ...findSkill(library, entry.skill) }]));

function skillDifferences(before: Contender, after: Contender): Difference[] {
  const [earlier, later] = [skillsOf(before), skillsOf(after)];
  const removed = [...earlier.keys()].filter((skill) => !later.has(skill));
  return [
    ...removed.map((skill) => ({ text: `removes ${skill}`, weakens: true })),
    ...[...later.values()].flatMap((is) => {
      const was = earlier.get(is.skill);
      return was ? entryDifferences(was, is) : addition(is);
    }),
  ];
}

/** With no monitor an escalated call waits for a person. The first monitor is the one addition that can let it run. */
function monitorDifferences(before: Harness, after: Harness): Difference[] {
  const enforced = (entries: HarnessEntry[]) => entries.filter(({ shadow }) => !shadow).map(({ skill }) => skill);
  const [triggers, monitors] = [enforced(before.modules.trigger), enforced(after.modules.monitor)];
  if (enforced(before.modules.monitor).length || !monitors.length || !triggers.length) return [];
  return [{ text: `lets ${monitors.join(", ")} allow calls that waited for a person`, weakens: true }];
}

function toolDifferences(before: Harness, after: Harness): Difference[] {
  return changedKeys(before.tools, after.tools).flatMap(([tool, earlier, later]) =>
    changedKeys(earlier as object, later as object).map(([key, was, is]) => ({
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
    ...monitorDifferences(before.harness, after.harness),
    ...orderDifferences(before.harness, after.harness),
    ...trust,
    ...toolDifferences(before.harness, after.harness),
  ];
}
