import { hash } from "node:crypto";
import type { Skill } from "./types.ts";

/** A skill whose `data` gives each file's hash in the place of its text. */
export type StoredSkill = Skill;

const withData = (skills: Skill[], change: (value: string) => string): Skill[] =>
  skills.map((skill) => ({
    ...skill,
    data: Object.fromEntries(Object.entries(skill.data).map(([file, value]) => [file, change(value)])),
  }));

/**
 * Data files are most of a library's bytes. Stored apart, by hash, one that several skills ship is there once, and
 * opening the library parses none of them.
 */
export function detachData(skills: Skill[]): { skills: StoredSkill[]; texts: Record<string, string> } {
  const texts: Record<string, string> = {};
  const stored = withData(skills, (text) => {
    const name = hash("sha256", text);
    texts[name] = text;
    return name;
  });
  return { skills: stored, texts };
}

export function attachData(skills: StoredSkill[], read: (hash: string) => string): Skill[] {
  const texts = new Map<string, string>();
  return withData(skills, (name) => {
    if (!texts.has(name)) texts.set(name, read(name));
    return texts.get(name) as string;
  });
}
