/** What common programs do, and how their arguments are read. */
import type { HazardKind } from "../../skill/index.ts";
import { fromTables, setsOf } from "../packs/scope.ts";
import { type Arguments, FormIndex, readArguments } from "./forms.ts";

export type Language = "sql" | "code" | "graphql" | "commands";
export type CmdletAction = "delete" | "read" | "write" | "copy" | "move" | "list" | "pass";

/** Turns lists of lines under their meaning into pairs of a line and its meaning. */
const byLine = <Meaning extends string>(lists: Partial<Record<Meaning, string[]>>) =>
  Object.entries(lists).flatMap(([meaning, lines]) =>
    (lines as string[]).map((line): [string, Meaning] => [line, meaning as Meaning]),
  );

export const programs = fromTables(({ programs }) => ({
  ...setsOf(programs),
  aliases: new Map(byLine(programs.aliases)),
  options: new Map(Object.entries(programs.options).map(([name, options]) => [name, new Set(options)])),
  wrappers: new FormIndex(Object.entries(programs.wrappers)),
  scripts: new FormIndex(Object.entries(programs.scripts)),
  hazards: new FormIndex(byLine<HazardKind>(programs.hazards)),
  clients: new FormIndex(byLine<Language>(programs.clients)),
  wrapped: new FormIndex(programs.wrapped.map((line): [string, true] => [line, true])),
  harmless: new FormIndex(programs.harmless.map((line): [string, true] => [line, true])),
  cmdlets: new Map(byLine<CmdletAction>(programs.cmdlets)),
}));

/** The name under which the forms list a program: without a version, as in `prisma@6`, and for an alias the original. */
export function listedName(program: string): string {
  const name = program.replace(/(?<=.)@.*|:\w[\w.-]*$|\.(?:cmd|bat|ps1)$/s, "");
  return programs().aliases.get(name) ?? name;
}

const NO_OPTIONS = new Set<string>();
export const valuedOptions = (program: string): Set<string> =>
  programs().options.get(listedName(program)) ?? NO_OPTIONS;

export const argumentsOf = (program: string, args: string[]): Arguments =>
  readArguments(args, valuedOptions(program), program === "git");

/** The forms of an index that a command has. */
export function formsMatching<Meaning>(index: FormIndex<Meaning>, program: string, args: string[]) {
  const name = listedName(program);
  return index.formsOf(name).length > 0 ? index.matches(name, argumentsOf(program, args)) : [];
}

const DATA_TAKERS = [
  "inert",
  "readers",
  "filters",
  "deleters",
  "writers",
  "copiers",
  "archivers",
  "fetchers",
  "connectors",
  "startNothing",
  "cmdlets",
] as const;

/** Whether a program is known to treat its arguments as names or text, and never as a command. */
export const takesData = (program: string): boolean => DATA_TAKERS.some((list) => programs()[list].has(program));

export const isInterpreter = (program: string): boolean => programs().interpreters.has(program.replace(/[\d.]+$/, ""));

export const hasFlag = (args: string[], letters: string, ...long: string[]): boolean =>
  args.some(
    (arg) =>
      long.includes(arg.split("=", 1)[0] ?? "") ||
      (/^-[a-zA-Z]/.test(arg) && [...letters].some((letter) => /^-[a-zA-Z]+/.exec(arg)?.[0].includes(letter))),
  );

/** The arguments that are neither options nor the values of the options in `valued`. */
export function operandsOf(args: string[], valued?: Set<string>): string[] {
  const end = args.includes("--") ? args.indexOf("--") : args.length;
  const before = args.slice(0, end).filter((arg, at) => !arg.startsWith("-") && !valued?.has(args[at - 1] ?? ""));
  return [...before, ...args.slice(end + 1)];
}

/** The values of options, whether written `-o x`, `-sLo x` or `--output=x`. */
export function optionValues(args: string[], letters: string, ...long: string[]): string[] {
  return args.flatMap((arg, at) => {
    const name = arg.split("=", 1)[0] ?? "";
    if (long.includes(name) && name !== arg) return [arg.slice(name.length + 1)];
    const named = long.includes(arg) || (/^-[a-zA-Z]+$/.test(arg) && letters.includes(arg.slice(-1)));
    return named ? args.slice(at + 1, at + 2) : [];
  });
}
