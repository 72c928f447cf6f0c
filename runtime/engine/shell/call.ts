import type { Call, Effects, Json } from "../../skill/index.ts";
import { memo } from "../session/memo.ts";
import { type ParsedShell, parseShell } from "./parse.ts";
import { resolvePath } from "./paths.ts";
import { operandsOf, programs } from "./programs.ts";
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

const parsedIn = memo((_call: Call): { shell?: ParsedShell } => ({}));

export function shellOf(call: Call, argument: string): ParsedShell {
  const directory = [call.args.cwd, call.args.workdir, call.args.directory, call.args.dir_path].find(
    (value) => typeof value === "string",
  );
  const parsed = parsedIn(call);
  parsed.shell ??= parseShell(sourceOf(call, argument), resolvePath(directory ?? "."));
  return parsed.shell;
}

/** A shell tool does what its command does. */
export function shellEffects({ commands, files, error }: ParsedShell): Pick<Effects, "effect" | "irreversible"> {
  const sends = commands.some(
    ({ network, program, args }) =>
      network && (program !== "git" || operandsOf(args, programs().gitOptions)[0] === "push"),
  );
  const reads =
    !error &&
    files.every(({ access }) => access === "read") &&
    commands.every(({ program, args, assigns }) => assigns.length === 0 && onlyReads(program, args));
  return {
    effect: sends ? "sends" : reads ? "reads" : "writes",
    irreversible: sends || files.some(({ access }) => access === "delete"),
  };
}
