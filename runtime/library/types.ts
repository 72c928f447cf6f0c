import type { ToolNotes } from "../generated/harness.ts";
import type { LanguageTable } from "../generated/language-table.ts";
import type { PackManifest } from "../generated/pack.ts";
import type { ProgramsTable } from "../generated/programs-table.ts";
import type { SecretsTable } from "../generated/secrets-table.ts";
import type { SkillManifest } from "../generated/skill.ts";
import type { ToolsTable } from "../generated/tools-table.ts";
import type { Json } from "../skill/index.ts";

export type { SkillManifest, ToolNotes };

export const EVIDENCE = "library/evidence";

export const MODULES = ["trigger", "monitor", "feedback", "prompt"] as const;
export type Module = (typeof MODULES)[number];

/** The lists that the engine reads. */
export interface Tables {
  language: Required<LanguageTable>;
  programs: Required<ProgramsTable>;
  secrets: Required<SecretsTable>;
  tools: Required<ToolsTable>;
}

export interface Pack {
  manifest: PackManifest;
  digest: string;
  tables: { [Name in keyof Tables]?: Partial<Tables[Name]> };
  /** The text of its JSON files, by name. */
  data: Record<string, string>;
}

export interface Skill {
  manifest: SkillManifest;
  /** `sha256:` and the hash of what decides its behaviour, its packs included. */
  digest: string;
  /** The same for its directory alone. Its version and its lineage are tied to this one. */
  ownDigest: string;
  /** `skill.ts`, compiled for the sandbox. */
  code: string;
  /** The text of its JSON files, by name. */
  data: Record<string, string>;
}

export interface HarnessEntry {
  skill: string;
  /** With the skill's defaults filled in. */
  settings: Record<string, Json>;
  shadow: boolean;
}

/** A harness with nothing left to look up: what it extends has been folded in. */
export interface Harness {
  name: string;
  summary: string;
  digest: string;
  trust: { system: boolean; user: boolean };
  tools: Record<string, ToolNotes>;
  /** Packs that extend those of its skills. */
  packs: string[];
  modules: Record<Module, HarnessEntry[]>;
}

/** All that a guard needs, as plain JSON: a release stores it and a worker receives it. */
export interface Library {
  /** Names it in decisions: a release's version, a commit, or `work tree`. */
  release: string;
  /** The version of the engine that a release was gated under. Only a release has one. */
  engine?: number | undefined;
  /** The harness to run when none is named. */
  defaultHarness: string;
  skills: Skill[];
  packs: Pack[];
  harnesses: Harness[];
}

/** A repository's files, wherever they are kept. Paths are relative to its root and use `/`. */
export interface Tree {
  label: string;
  /** Every file at or below a path, sorted. A missing path has none. Links are listed and never followed. */
  list(path: string): Promise<{ path: string; link: boolean }[]>;
  read(paths: string[]): Promise<Uint8Array[]>;
}
