import type { Skill } from "../../library/types.ts";
import { memo } from "./reading.ts";

/** Compiles a JSON file of a skill's once. */
export function fromData<Data, Compiled>(compile: (data: Data) => Compiled): (skill: Skill, file: string) => Compiled {
  const filesOf = memo((_skill: Skill) => new Map<string, Compiled>());
  return (skill, file) => {
    const files = filesOf(skill);
    if (!files.has(file)) {
      if (!Object.hasOwn(skill.data, file)) throw new Error(`${skill.manifest.name} has no file "${file}"`);
      files.set(file, compile(JSON.parse(skill.data[file] as string)));
    }
    return files.get(file) as Compiled;
  };
}
