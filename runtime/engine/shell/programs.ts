/** What common programs do, and how their arguments are read. */
import { fromTables, setsOf } from "../packs/scope.ts";

export const programs = fromTables(({ programs }) => ({
  ...setsOf(programs),
  wrappers: new Map(
    Object.entries(programs.wrappers).map(([name, { options, operands = 0 }]) => [
      name,
      { valued: new Set(options), operands },
    ]),
  ),
}));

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
