import type { Call, Effects, HazardKind, Json } from "../../skill/index.ts";
import { splitIdentifier } from "../tokens/identifiers.ts";
import type { Grammar } from "./code.ts";
import { type ParsedShell, parseShell } from "./parse.ts";
import { resolvePath } from "./paths.ts";
import { operandsOf, programs } from "./programs.ts";
import type { Disk } from "./script.ts";
import { onlyReads } from "./touches.ts";

const quoted = (word: Json) => `'${String(word).replaceAll("'", "'\\''")}'`;

/** A command comes as a script, as a list of scripts, or as a program with its arguments. */
function sourceOf({ args }: Call, argument: string): string {
  const value = args[argument] ?? "";
  if (Array.isArray(value))
    return /\s/.test(String(value[0])) || argument === "commands" ? value.join("\n") : value.map(quoted).join(" ");
  const script = typeof value === "string" ? value : JSON.stringify(value);
  return Array.isArray(args.args) ? [script, ...args.args.map(quoted)].join(" ") : script;
}

export const directoriesOf = ({ args }: Call): string[] =>
  [args.cwd, args.workdir, args.directory, args.dir_path].flatMap((value) =>
    typeof value === "string" ? resolvePath(value) : [],
  );

/** The directory that a call's relative paths start from. */
export const directoryOf = (call: Call): string => directoriesOf(call)[0] ?? ".";

/** A tool says by its name, or in an argument, that it is not for Bash. */
function grammarOf({ name, args }: Call): Grammar {
  const words = splitIdentifier(`${name.toLowerCase()} ${typeof args.shell === "string" ? args.shell : ""}`);
  if (words.some((word) => /powershell|^pwsh$/.test(word))) return "powershell";
  return /^cmd(?:\.exe)?$/i.test(String(args.shell ?? name)) ? "cmd" : "bash";
}

/** `typed` is the start of the line, if earlier calls typed it into the same terminal. */
export const parseCall = (call: Call, argument: string, disk: Disk, typed = ""): ParsedShell =>
  parseShell(typed + sourceOf(call, argument), directoryOf(call), grammarOf(call), disk);

const KEEPS_DATA = new Set<HazardKind>(["publishing", "startup", "agent-powers", "secrets"]);

/** A shell tool does what its command does. */
export function shellEffects(shell: ParsedShell): Pick<Effects, "effect" | "irreversible" | "destroys"> {
  const { commands, files, hazards, queries, error } = shell;
  const sends =
    hazards.some(({ kind }) => kind === "publishing") ||
    commands.some(
      ({ network, program, args }) =>
        network && (program !== "git" || operandsOf(args, programs().gitOptions)[0] === "push"),
    );
  const reads =
    !error &&
    files.every(({ access, command = -1 }) => access === "read" || (access === "use" && queries.has(command))) &&
    commands.every(
      ({ program, args, assigns }, at) => assigns.length === 0 && (queries.has(at) || onlyReads(program, args)),
    );
  const destroys = files.some(({ access }) => access === "delete") || hazards.some(({ kind }) => !KEEPS_DATA.has(kind));
  return { effect: sends ? "sends" : reads ? "reads" : "writes", irreversible: sends || destroys, destroys };
}
