import type { ToolNotes } from "../generated/harness.ts";
import type { SkillManifest } from "../generated/skill.ts";
import type { Json } from "../skill/index.ts";

export type { SkillManifest, ToolNotes };

export const EVIDENCE = "library/evidence";

export const MODULES = ["trigger", "monitor", "feedback", "prompt"] as const;
export type Module = (typeof MODULES)[number];

export interface Skill {
  manifest: SkillManifest;
  /** `sha256:` and the hash of what decides its behaviour. */
  digest: string;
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
  modules: Record<Module, HarnessEntry[]>;
}

/** All that a guard needs, as plain JSON: a release stores it and a worker receives it. */
export interface Library {
  /** Names it in decisions: a release's version, a commit, or `work tree`. */
  release: string;
  /** The harness to run when none is named. */
  defaultHarness: string;
  skills: Skill[];
  harnesses: Harness[];
}

/** A repository's files, wherever they are kept. Paths are relative to its root and use `/`. */
export interface Tree {
  label: string;
  /** Every file at or below a path, sorted. A missing path has none. Links are listed and never followed. */
  list(path: string): Promise<{ path: string; link: boolean }[]>;
  read(paths: string[]): Promise<Uint8Array[]>;
}
