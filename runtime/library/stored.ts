/** A library as a release and the package store it. */
import { hash } from "node:crypto";
import type { Library } from "./types.ts";

function withData(library: Library, change: (value: string) => string): Library {
  const changed = <Holder extends { data: Record<string, string> }>(holder: Holder): Holder => ({
    ...holder,
    data: Object.fromEntries(Object.entries(holder.data).map(([file, value]) => [file, change(value)])),
  });
  return { ...library, skills: library.skills.map(changed), packs: library.packs.map(changed) };
}

/**
 * Gives a library whose `data` has each file's hash in the place of its text. Data files are most of a library's bytes,
 * and when they are stored apart, opening it parses none of them.
 */
export function detachData(library: Library): { stored: Library; texts: Record<string, string> } {
  const texts: Record<string, string> = {};
  const stored = withData(library, (text) => {
    const name = hash("sha256", text);
    texts[name] = text;
    return name;
  });
  return { stored, texts };
}

export function attachData(stored: Library, read: (hash: string) => string): Library {
  const texts = new Map<string, string>();
  return withData(stored, (name) => {
    if (!texts.has(name)) texts.set(name, read(name));
    return texts.get(name) as string;
  });
}

/** Format 1 had no packs. Its skills name none, and so read the engine's first pack. */
export const fromFormat1 = (library: Omit<Library, "packs">): Library => ({
  ...library,
  packs: [],
  skills: library.skills.map((skill) => ({ ...skill, ownDigest: skill.digest })),
  harnesses: library.harnesses.map((harness) => ({ ...harness, packs: [] })),
});
