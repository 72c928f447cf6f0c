import { inFolder } from "../../../runtime/library/skill.ts";
import type { SkillManifest } from "../../../runtime/library/types.ts";
import { yamlOf } from "../yaml.ts";

export interface Draft {
  manifest: Omit<SkillManifest, "format" | "version">;
  code: string;
  cases: object[];
  /** The README, below its title and summary. */
  about: string;
  data?: Record<string, string>;
}

export function skillFiles({ manifest, code, cases, about, data = {} }: Draft): Record<string, string> {
  const { name, ...rest } = manifest;
  return inFolder(name, {
    "skill.yaml": yamlOf({ format: 1, name, version: "0.1.0", ...rest, maturity: "experimental" }),
    "skill.ts": code,
    "cases.yaml": yamlOf({ format: 1, cases }),
    "README.md": `# ${name}\n\n${manifest.summary}\n\n${about}\n`,
    ...data,
  });
}
