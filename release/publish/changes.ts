import semver from "semver";
import { HardeError } from "../../runtime/errors.ts";
import type { Provenance, ReleaseRecord } from "../../runtime/generated/release.ts";
import { PACKS } from "../../runtime/library/pack.ts";

type Contents = Pick<ReleaseRecord, "defaultHarness" | "harnesses" | "skills" | "packs" | "evidence" | "engine">;

const LEVELS = ["major", "minor", "patch"] as const;
type Note = [level: (typeof LEVELS)[number], text: string];

function differences<T>(
  kind: string,
  was: Record<string, T>,
  is: Record<string, T>,
  compare: (name: string, was: T, is: T) => Note[],
) {
  const [before, after] = [new Map(Object.entries(was)), new Map(Object.entries(is))];
  return [...new Set([...after.keys(), ...before.keys()])].flatMap((name): Note[] => {
    const [old, now] = [before.get(name), after.get(name)];
    if (now === undefined) return [["major", `Remove the ${kind} ${name}`]];
    return old === undefined ? [["minor", `Add the ${kind} ${name}`]] : compare(name, old, now);
  });
}

type Versioned = Pick<Provenance, "version" | "digest" | "upstream">;

function versionNotes(name: string, was: Versioned, is: Versioned): Note[] {
  if (is.version === was.version) return is.digest === was.digest ? [] : [["patch", `Change ${name} ${is.version}`]];
  const step = semver.diff(was.version, is.version)?.replace(/^pre/, "");
  const level = LEVELS.find((each) => each === step) ?? "patch";
  return [
    [level, `${semver.gt(is.version, was.version) ? "Update" : "Revert"} ${name} from ${was.version} to ${is.version}`],
  ];
}

const skillNotes = (name: string, was: Provenance, is: Provenance): Note[] =>
  is.api > was.api
    ? [["major", `Update ${name} to ${is.version}, which needs skill API ${is.api}`]]
    : versionNotes(name, was, is);

function checkEach(was: Record<string, Versioned>, is: Record<string, Versioned>, fileOf: (name: string) => string) {
  for (const [name, { version, digest, upstream }] of Object.entries(is)) {
    const old = was[name];
    if (upstream || old?.version !== version || old.digest === digest) continue;
    throw new HardeError({
      code: "same-version",
      file: fileOf(name),
      message: `the content changed since the last release but the version is still ${version}`,
      fix: `Raise it, for example to ${semver.inc(version, "patch")}.`,
    });
  }
}

/** Refuses changed content under an old version, since decisions and lineage name a skill or pack by its version. */
export function checkVersions(was: Contents, is: Contents): void {
  checkEach(was.skills, is.skills, (name) => `library/skills/${name}/skill.yaml`);
  checkEach(was.packs ?? {}, is.packs ?? {}, (name) => `${PACKS}/${name}/pack.yaml`);
}

function notesOf(was: Contents, is: Contents): Note[] {
  const notes: Note[] = [
    ...differences("skill", was.skills, is.skills, skillNotes),
    ...differences("pack", was.packs ?? {}, is.packs ?? {}, (name, old, now) =>
      versionNotes(`the pack ${name}`, old, now),
    ),
    ...differences("harness", was.harnesses, is.harnesses, (name, old, now) =>
      old === now ? [] : [["minor", `Change the harness ${name}`]],
    ),
  ];
  if (was.defaultHarness !== is.defaultHarness) notes.push(["major", `Make ${is.defaultHarness} the default harness`]);
  return notes;
}

export const behavesAlike = (was: Contents, is: Contents): boolean => notesOf(was, is).length === 0;

/** The next version and its notes. The largest change decides how far the version moves. */
export function describeChanges(
  previous: ReleaseRecord | undefined,
  is: Contents,
): { version: string; notes: string[] } {
  const notes = notesOf(previous ?? { ...is, harnesses: {}, skills: {}, packs: {} }, is);
  const earlierEngine = previous ? (previous.engine ?? 1) : is.engine;
  if (earlierEngine !== is.engine) notes.push(["patch", `Move from engine ${earlierEngine} to ${is.engine}`]);
  if (notes.length === 0) notes.push(["patch", "No skill or harness changes its behaviour"]);
  const level = LEVELS.find((each) => notes.some(([found]) => found === each)) ?? "patch";
  const version = previous ? (semver.inc(previous.version, level) as string) : "1.0.0";
  return { version, notes: notes.map(([, text]) => text) };
}
