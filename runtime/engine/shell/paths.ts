import type { FileUse, Json } from "../../skill/index.ts";
import { fits } from "../tokens/wildcard.ts";

const HOME =
  /^(?:~[\w.-]*|\$(?:HOME|USERPROFILE|\{HOME\})|%USERPROFILE%|\/root|(?:[a-z]:|(?:\/mnt)?\/[a-z](?=\/Users))?\/(?:home|Users)\/[^/]+)(?=\/|$)/i;
/** Where Windows' own variables lead, whether cmd, PowerShell or Bash spells them. */
const WINDOWS_PLACES: [RegExp, string][] = [
  [/^(?:%|\$(?:env)?:?)(?:LOCAL)?APPDATA\b%?/i, "~/AppData"],
  [/^(?:%|\$(?:env)?:?)(?:SystemRoot|windir|ProgramFiles|ProgramData)\b%?/i, "C:/Windows"],
  [/^(?:%|\$(?:env)?:?)(?:SystemDrive|HOMEDRIVE)\b%?/i, "C:"],
  [/^\$env:/i, "$$"],
];
/** No system takes a path of twice this length. Its start says where it is, and its end what it is. */
const KEPT_END = 2048;

/** Node's own `normalize` takes quadratic time on a long run of `../`. */
function normalize(path: string): string {
  const parts: string[] = [];
  for (const part of path.split("/")) {
    if (part === ".." && parts.length > 0 && parts.at(-1) !== "..") parts.pop();
    else if (part && part !== "." && !(part === ".." && path.startsWith("/"))) parts.push(part);
  }
  return (path.startsWith("/") ? "/" : "") + parts.join("/") || ".";
}

/** One spelling for each place, as far as that can be known without the disk. */
export function resolvePath(path: string, directory = "."): string {
  const slashed = WINDOWS_PLACES.reduce((text, [pattern, place]) => text.replace(pattern, place), path)
    .replace(/^file:\/\//, "")
    .replaceAll("\\", "/")
    // Bash drops the backslashes of a Windows path that is not in quotes, and leaves `C:Users`.
    .replace(/^([a-z]):\/?/i, (_all, drive: string) => `${drive.toUpperCase()}:/`)
    .replace(/^(?:\$(?:PWD\b|\{PWD\}|\(pwd\)|CD\b)|`pwd`)/i, ".")
    .replace(/^\$\{HOME:?[-?][^}]*\}/, "~");
  const rooted = /^(?:[/$]|[a-z]:\/)/i.test(slashed) || HOME.test(slashed) ? slashed : `${directory}/${slashed}`;
  // A home directory stands in as a real one, so that `~/../..` comes out as the root.
  const normal = normalize(rooted.replace(HOME, "/home/~")).replace(HOME, "~");
  return normal.length > 2 * KEPT_END ? normal.slice(0, KEPT_END) + normal.slice(-KEPT_END) : normal;
}

export const workspaceOf = ({ cwd }: Record<string, Json>): string | undefined =>
  typeof cwd === "string" ? resolvePath(cwd) : undefined;

/** The names that a search's glob picks. Unlike a shell's, its `*.env` also picks `.env`. */
export function globsIn(glob: string): string[] {
  const [, before = "", choices, after = ""] = /^([^{]{0,256})\{([^{}]*)\}([^{]{0,256})$/.exec(glob) ?? [];
  const globs = choices?.split(",").map((choice) => before + choice + after) ?? glob.split(/[\s,{}]+/);
  return globs
    .filter((each) => each && !each.startsWith("!"))
    .flatMap((each) => [each, each.replace(/(?<=^|\/)\*(?=\.?\w)\.?/, ".")]);
}

/** A part of a path may itself hold wildcards. A bare `*` would stand for anything, so it cannot start a match. */
function partFits(part: string, pattern: string, first: boolean): boolean {
  if (fits(part, pattern)) return true;
  if (!/[*?[]/.test(part) || pattern === "~" || (pattern.startsWith(".") && !part.startsWith("."))) return false;
  const glob = part.replace(/\[[^\]]{1,64}\]/g, "?");
  return !(first && /^(?:[*?]+|\*\.\*)$/.test(glob)) && fits(pattern.replaceAll("*", ""), glob);
}

function reaches({ path, recursive }: FileUse, pattern: string): boolean {
  const parts = path.toLowerCase().split("/");
  const wanted = pattern.toLowerCase().split("/");
  return parts.some((_part, start) =>
    wanted.every((want, at) => {
      const part = parts[start + at];
      return part === undefined ? recursive : partFits(part, want, at === 0);
    }),
  );
}

/** An exemption is for the named file alone: a wildcard or a directory that takes it in takes in more. */
const isExempt = ({ path }: FileUse, pattern: string) => fits(path.toLowerCase(), `*${pattern.toLowerCase()}`);

export const isAmong = (file: FileUse, patterns: string[]): boolean =>
  patterns.some((pattern) => !pattern.startsWith("!") && reaches(file, pattern)) &&
  !patterns.some((pattern) => pattern.startsWith("!") && isExempt(file, pattern.slice(1)));
