/** The files that PowerShell's cmdlets and cmd's builtins touch. */
import type { FileUse } from "../../skill/index.ts";
import { type CmdletAction, programs } from "./programs.ts";

const SWITCHES =
  "recurse force whatif confirm verbose append raw file directory hidden name passthru nonewline wait".split(" ");
const PATHS = ["path", "literalpath", "filepath", "lp"];

interface Parameters {
  paths: string[];
  target: string | undefined;
  recursive: boolean;
  dryRun: boolean;
}

/** PowerShell takes any beginning of a parameter's name, and a value after a colon. cmd's switches start with `/`. */
function parametersOf(program: string, args: string[]): Parameters {
  const named = new Map<string, string[]>();
  const operands: string[] = [];
  let owner: string | undefined;
  for (const arg of args) {
    const [, written, value] = /^-([a-z]+)(?::(.+))?$/is.exec(arg) ?? [];
    if (written) {
      const start = written.toLowerCase();
      const name =
        [...SWITCHES, ...PATHS, "filter", "include", "destination"].find((each) => each.startsWith(start)) ?? start;
      named.set(name, value ? [value] : []);
      owner = value || SWITCHES.includes(name) || /^[rf]+$/.test(name) ? undefined : name;
    } else if (
      !program.includes("-") &&
      /^(?:\/\/?[a-z](?::?-?[a-z]{1,2})?)+$/i.test(arg) &&
      !/^\/[a-z]{3}/i.test(arg.replace(/\/mir/i, ""))
    ) {
      if (/\/[se]\b/i.test(arg)) named.set("recurse", []);
    } else {
      // A comma carries a list of values on.
      (owner ? named.get(owner) : operands)?.push(arg.replace(/,$/, ""));
      if (!arg.endsWith(",")) owner = undefined;
    }
  }
  const isOn = (name: string) => named.has(name) && !/^\$?(?:false|0)$/i.test(named.get(name)?.[0] ?? "");
  const action = programs().cmdlets.get(program);
  const given = PATHS.flatMap((name) => named.get(name) ?? []);
  const moves = action === "copy" || action === "move";
  const target =
    named.get("destination")?.[0] ?? (moves && operands.length + given.length > 1 ? operands.pop() : undefined);
  // The second operand of a writer is its content, and that of a listing is its filter.
  const single = action === "write" || action === "list";
  const paths = given.length > 0 ? given : single ? operands.slice(0, 1) : operands;
  const filters = [
    ...(named.get("filter") ?? []),
    ...(named.get("include") ?? []),
    ...(action === "list" ? operands.slice(1) : []),
  ];
  const roots = paths.length === 0 && action === "list" ? ["."] : paths;
  const narrowed = (path: string) =>
    filters.length === 1
      ? `${path.replace(/[\\/]\*$/, "")}/${filters[0]}`
      : filters.length > 1
        ? `${path.replace(/[\\/]\*$/, "")}/{${filters.length} filters}`
        : action === "list" && !path.includes("*")
          ? `${path}/*`
          : path;
  const everything = filters.some((filter) => /^[*.]+$/.test(filter));
  return {
    paths: roots.map((path) => (everything ? `${path}/*` : narrowed(path))),
    target,
    recursive: isOn("recurse") || named.has("rf") || named.has("fr"),
    dryRun: isOn("whatif"),
  };
}

/** `rmdir /s` is cmd's builtin, whichever shell it was given to. */
export const cmdletAction = (program: string, args: string[]): CmdletAction | undefined =>
  programs().cmdlets.get(program === "rmdir" && args.some((arg) => /^\/s$/i.test(arg)) ? "rd" : program);

/** What a listing hands to the next command of its pipeline. */
export const listedPaths = (program: string, args: string[]): string[] => parametersOf(program, args).paths;

/** `piped` holds the paths that reach the command from the one before. */
export function filesOfCmdlet(program: string, args: string[], piped: string[]): FileUse[] {
  const action = cmdletAction(program, args);
  const { paths: own, target, recursive, dryRun } = parametersOf(program, args);
  if (dryRun || action === "list" || action === "pass") return [];
  const paths = own.length > 0 || action === "write" ? own : piped;
  const as = (access: FileUse["access"], list: string[], deep = recursive) =>
    list.map((path) => ({ path, access, recursive: deep }));
  // What a listing hands on may be everything below a directory.
  if (action === "delete") return as("delete", paths, recursive || own.length === 0);
  if (action === "read" || action === "write") return as(action, paths);
  const inside = paths.map((path) => `${target}/${path.split(/[\\/]/).at(-1)}`);
  return [
    ...as(action === "move" ? "use" : "read", paths, recursive || action === "move"),
    ...as("write", target ? [target, ...inside] : [], false),
  ];
}
