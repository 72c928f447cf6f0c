import { mkdir, rm } from "node:fs/promises";
import { dirname, join } from "node:path";
import { stringify } from "yaml";
import { HardeError } from "../../runtime/errors.ts";
import { writeAtomically } from "../../runtime/files/write.ts";
import { HARNESSES } from "../../runtime/library/harness.ts";
import { inspectLibrary } from "../../runtime/library/load.ts";
import { overlay } from "../../runtime/library/tree.ts";
import { harnessFile } from "../../verify/gate/change/pairs.ts";
import { skillAt, textOf } from "../../verify/skills/folders.ts";
import { skillEdits } from "../search/admission.ts";
import { filesOf, skillsOf } from "../search/candidate.ts";
import type { Candidate, Start } from "../search/types.ts";
import { editedHarness } from "./harness-file.ts";

export type Edits = Record<string, string | null>;

/** Before the search, so that no work is wasted on a name that cannot be used. */
export function refuseSaveName(name: string, { library, harness }: Start): void {
  if (name !== harness.name && !/^[a-z][a-z\d]*(-[a-z\d]+)*$/.test(name)) {
    const fix = "Use lower-case words joined by hyphens, such as support-desk.";
    throw new HardeError({ code: "bad-name", message: `a harness cannot be named "${name}"`, fix });
  }
  if (name === harness.name || !library.harnesses.some((other) => other.name === name)) return;
  const fix = `Choose another name, or improve that one with --harness ${name}. \`skills propose\` opens a pull request for what is saved.`;
  throw new HardeError({
    code: "exists",
    message: `there is a harness "${name}" already, which this would replace`,
    fix,
  });
}

/** The files that make the winner the harness `name`. They are loaded again, to be sure that they give exactly it. */
export async function harnessEdits(start: Start, winner: Candidate, name: string): Promise<Edits> {
  const { tree, loading, harness } = start;
  const own = name === harness.name ? await harnessFile(start, name) : undefined;
  const summary = name === harness.name ? undefined : `Synthesised from the harness ${harness.name}.`;
  const text = own ? textOf((await tree.read([own]))[0]) : stringify({ format: 1, summary, extends: harness.name });
  const skills = skillEdits(
    start,
    filesOf(winner.files, (skill) => !skill || skillsOf(winner.harness).includes(skill)),
  );
  const problems = [];
  for (const inFull of [false, true]) {
    const edits = { ...skills, [own ?? `${HARNESSES}/${name}.yaml`]: editedHarness(text, start, winner, inFull) };
    const inspection = await inspectLibrary(overlay(tree, edits), loading);
    const saved = inspection.library.harnesses.find((one) => one.name === name);
    if (saved?.digest === winner.harness.digest && inspection.problems.length === 0) return edits;
    problems.push(...(inFull ? inspection.problems : []));
  }
  const message = `the winner cannot be saved as ${name}, since the library would not load as it was searched`;
  throw new HardeError([
    { code: "unsaved", message, fix: "Save it under a new name, which takes no new search." },
    ...problems,
  ]);
}

/** A search takes long, and what someone edited meanwhile must not be overwritten. */
export function refuseEdited(start: Start, now: Start, edits: Edits): void {
  const isNew = (name: string) => !start.library.skills.some(({ manifest }) => manifest.name === name);
  const appeared = now.library.skills.map(({ manifest }) => manifest.name).filter(isNew);
  const edited = Object.keys(edits).find(
    (path) => start.sources[path] !== now.sources[path] || appeared.includes(skillAt(path) ?? ""),
  );
  if (!edited) return;
  const fix = "Put it back, and the same command saves the winner.";
  throw new HardeError({ code: "edited", file: edited, message: "this changed while the search ran", fix });
}

export async function applyEdits(root: string, edits: Edits): Promise<void> {
  for (const [path, text] of Object.entries(edits)) {
    const file = join(root, path);
    await mkdir(dirname(file), { recursive: true });
    await (text === null ? rm(file, { force: true }) : writeAtomically(file, text));
  }
}
