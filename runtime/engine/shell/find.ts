/** What `find` matches, and the commands that it starts. */
import { literal, TooComplex, textsOf, type Word } from "./word.ts";

const MOST_PATHS = 4096;
const ACTION = /^-(?:delete|(?:exec|ok)(?:dir)?)$/;

/** The commands that `find` starts for each file, with what it matches in the place of `{}`. */
export function foundCommands(words: Word[]): Word[][] {
  const commands: Word[][] = [];
  const paths = foundPaths(textsOf(words.slice(1))).map(literal);
  let current: Word[] | undefined;
  let filled = 0;
  for (const word of words) {
    if (current && /^[;+]$/.test(word.text)) current = undefined;
    else if (current) current.push(...(word.text === "{}" ? paths : [word]));
    else if (/^-(?:exec|ok)(?:dir)?$/.test(word.text)) {
      current = [];
      commands.push(current);
    }
    if (word.text === "{}") filled += paths.length;
    if (filled > 4 * MOST_PATHS) throw new TooComplex("it is too long to follow");
  }
  return commands;
}

/** The names that narrow what an action is done to. A branch of `-o` that names none leaves everything. */
function namesOf(tests: string[]): string[] {
  const action = tests.findIndex((arg) => ACTION.test(arg));
  const branches: string[][] = [[]];
  for (const arg of tests.slice(0, action < 0 ? undefined : action)) {
    if (/^(?:-or?|,)$/.test(arg)) branches.push([]);
    else branches.at(-1)?.push(arg);
  }
  const names = branches
    .filter((branch) => !branch.includes("-prune") || branch === branches.at(-1))
    .map((branch) =>
      branch.filter((_arg, at) => {
        const negated = [branch[at - 2], branch[at - 2] === "(" ? branch[at - 3] : ""].some(
          (arg) => arg === "!" || arg === "-not",
        );
        return /^-i?(?:name|path|regex)$/.test(branch[at - 1] ?? "") && !negated;
      }),
    );
  const asWildcard = (name: string) =>
    tests.includes("-regex") || tests.includes("-iregex") ? name.replace(/\.[*+]/g, "*").replaceAll("\\", "") : name;
  return names.every((each) => each.length > 0) ? names.flat().map(asWildcard) : [];
}

/** What `find` matches, as paths with wildcards. */
export function foundPaths(args: string[]): string[] {
  const rest = args.filter((arg) => !/^-[HLP]$/.test(arg));
  const end = rest.findIndex((arg) => /^[-(!]/.test(arg));
  const roots = end === 0 || rest.length === 0 ? ["."] : rest.slice(0, end < 0 ? undefined : end);
  const names = namesOf(rest);
  if (roots.length * names.length > MOST_PATHS) throw new TooComplex(`it searches more than ${MOST_PATHS} paths`);
  // Nothing is lost with an empty file or a broken link.
  if (
    names.length === 0 &&
    (rest.includes("-empty") || rest[rest.indexOf("-xtype") + 1] === "l") &&
    !rest.some((arg) => /^(?:!|,|-not|-or?)$/.test(arg))
  )
    return [];
  return roots.flatMap((root) => (names.length > 0 ? names.map((name) => `${root}/${name}`) : [root]));
}
