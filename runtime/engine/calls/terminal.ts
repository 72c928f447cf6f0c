/** Keys that are typed into a running terminal are a shell command too, also when one line takes several calls. */
import type { Call } from "../../skill/index.ts";
import { follow } from "../session/follow.ts";
import type { Scene } from "../session/scene.ts";
import { parseCall } from "../shell/call.ts";
import type { ParsedShell } from "../shell/parse.ts";
import type { Disk } from "../shell/script.ts";
import { vocabulary } from "./vocabulary.ts";

/** Keys such as Backspace, Tab and the arrows change the line in ways that the text does not show. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what is looked for
const EDITING_KEY = /[\x00-\x02\x05-\x09\x0b\x0c\x0e-\x19\x1b\x7f]/;
// biome-ignore lint/suspicious/noControlCharactersInRegex: Ctrl-C, Ctrl-D and Ctrl-Z
const INTERRUPT = /[\x03\x04\x1a]/g;

const terminalOf = ({ name, args }: Call) => JSON.stringify([name, args.session_id ?? args.id ?? args.pid]);

const unfinishedLines = follow(() => {
  const lines = new Map<string, string>();
  return {
    lines,
    allowed(call: Call) {
      const keys = [...vocabulary().terminalArguments]
        .map((key) => call.args[key])
        .find((value) => typeof value === "string");
      if (keys === undefined) return;
      const typed = (lines.get(terminalOf(call)) ?? "") + keys;
      // A backslash carries a line on to the next.
      lines.set(
        terminalOf(call),
        typed
          .split(/(?<!\\)[\r\n]/)
          .at(-1)
          ?.split("\x03")
          .at(-1) ?? "",
      );
    },
  };
});

export function parseTyped({ history }: Scene, call: Call, argument: string, disk: Disk): ParsedShell {
  const keys = String(call.args[argument] ?? "");
  const line = keys.replace(INTERRUPT, "\n").replace(/\r\n?/g, "\n");
  const typed = keys ? unfinishedLines(history).lines.get(terminalOf(call)) : "";
  const shell = parseCall({ ...call, args: { ...call.args, [argument]: line } }, argument, disk, typed);
  return EDITING_KEY.test(keys) ? { ...shell, error: "it holds keys that edit the line" } : shell;
}
