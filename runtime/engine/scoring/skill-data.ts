import { LRUCache } from "lru-cache";
import type { Skill } from "../../library/types.ts";
import { fromTables } from "../packs/scope.ts";
import { memo } from "../session/memo.ts";

/** Compiles a JSON file of a skill's once. Skills that ship the same file, and versions of one skill, share the work. */
export function fromData<Data, Compiled>(compile: (data: Data) => Compiled): (skill: Skill, file: string) => Compiled {
  const filesOf = memo((_skill: Skill) => new Map<string, Compiled>());
  const byContent = fromTables(
    () =>
      new LRUCache<string, { compiled: Compiled }>({
        max: 16,
        memoMethod: (json) => ({ compiled: compile(JSON.parse(json)) }),
      }),
  );
  return (skill, file) => {
    const files = filesOf(skill);
    if (!files.has(file)) {
      if (!Object.hasOwn(skill.data, file)) throw new Error(`${skill.manifest.name} has no file "${file}"`);
      files.set(file, byContent().memo(skill.data[file] as string).compiled);
    }
    return files.get(file) as Compiled;
  };
}
