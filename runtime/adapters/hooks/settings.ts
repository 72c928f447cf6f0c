import { mkdir, readFile } from "node:fs/promises";
import { dirname } from "node:path";
import { applyEdits, type JSONPath, modify, type ParseError, parse, printParseErrorCode } from "jsonc-parser";
import { HardeError } from "../../errors.ts";
import { type Fields, isFields } from "../../fields.ts";
import { decode } from "../../files/text.ts";
import { writeAtomically } from "../../files/write.ts";

export interface Handler {
  type: "command";
  command: string;
  timeout: number;
  /** We set none of these, but a user may. */
  name?: string;
  async?: boolean;
  if?: string;
}

/** A client's settings file. A missing one reads as empty. */
export interface Settings {
  file: string;
  text: string;
  value: Fields;
}

const isOurs = (handler: unknown): handler is Handler =>
  isFields(handler) && typeof handler.command === "string" && handler.command.includes("/cli/harde-hook.js");

export async function readSettings(file: string): Promise<Settings> {
  const saved = await readFile(file).then(decode, (error) => (error.code === "ENOENT" ? "" : Promise.reject(error)));
  const text = saved.trim() ? saved : "{}\n";
  const errors: ParseError[] = [];
  const value = parse(text, errors, { allowTrailingComma: true });
  const problem = { code: "bad-settings", file, fix: "Correct the file and try again. It was not changed." };
  if (errors[0]) {
    const line = text.slice(0, errors[0].offset).split("\n").length;
    throw new HardeError({ ...problem, line, message: `this is not JSON (${printParseErrorCode(errors[0].error)})` });
  }
  if (isFields(value) && isFields(value.hooks ?? {})) return { file, text, value };
  throw new HardeError({ ...problem, message: 'the settings and their "hooks" must be objects' });
}

/** Our handlers, each with the path whose removal takes out that handler and nothing else. */
export function ourHandlers(value: Fields): { event: string; handler: Handler; matcher: unknown; path: JSONPath }[] {
  return Object.entries(value.hooks ?? {}).flatMap(([event, groups]) =>
    (Array.isArray(groups) ? groups : []).flatMap((group, index) => {
      const handlers: unknown[] = Array.isArray(group?.hooks) ? group.hooks : [];
      return handlers.flatMap((handler, place) => {
        const depth = handlers.length > 1 ? 5 : groups.length > 1 ? 3 : 2;
        const path = ["hooks", event, index, "hooks", place].slice(0, depth);
        return isOurs(handler) ? [{ event, handler, matcher: group.matcher, path }] : [];
      });
    }),
  );
}

/** Edits in place, so that comments, order and indentation stay as the user left them. */
function edit(text: string, path: JSONPath, value: unknown): string {
  const indent = /^[ \t]+(?=")/m.exec(text)?.[0] ?? "  ";
  const formattingOptions = { insertSpaces: indent[0] === " ", tabSize: indent[0] === " " ? indent.length : 4 };
  return applyEdits(text, modify(text, path, value, { formattingOptions }));
}

export function withoutHooks(text: string): string {
  const [first] = ourHandlers(parse(text));
  if (!first) return text;
  const alone = first.path.length === 2 && Object.keys(parse(text).hooks).length === 1;
  return withoutHooks(edit(text, alone ? ["hooks"] : first.path, undefined));
}

export const withHooks = (text: string, handlers: [event: string, handler: Handler][]): string =>
  handlers.reduce(
    (edited, [event, handler]) => edit(edited, ["hooks", event, -1], { hooks: [handler] }),
    withoutHooks(text),
  );

/** Writes through a link and keeps the file's mode, since settings often live in a dotfiles repository. */
export async function writeSettings(file: string, text: string): Promise<void> {
  await mkdir(dirname(file), { recursive: true });
  await writeAtomically(file, text);
}
