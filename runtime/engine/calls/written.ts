/** What the agent has written to files, so that running one in a later call is running that text. */
import type { Call } from "../../skill/index.ts";
import { follow } from "../session/follow.ts";
import { memo } from "../session/memo.ts";
import type { Scene } from "../session/scene.ts";
import { directoryOf, parseCall } from "../shell/call.ts";
import { resolvePath, workspaceOf } from "../shell/paths.ts";
import type { Disk, KnownText } from "../shell/script.ts";
import { among, splitIdentifier } from "../tokens/identifiers.ts";
import { leavesOf } from "./arguments.ts";
import { routedCall } from "./routed.ts";
import { vocabulary } from "./vocabulary.ts";

const WHOLE_TEXT = /^(?:contents?|file_?text|text)$/i;
const PATCH_HEADER = /^[^\S\n]*\*\*\* (Add|Update) File: (.+)$/m;
/** Most commands write no text that can be known, and need not be parsed a second time. */
const MAY_WRITE = />|\b(?:tee|cp|mv)\b/;

/** An edit of a file whose text is not known gives only the lines that it adds. */
function edited(known: KnownText | undefined, old: string | undefined, added: string): KnownText {
  if (known && old && known.text.includes(old)) return { ...known, text: known.text.replace(old, () => added) };
  return { text: known ? `${added}\n${known.text}` : added, partial: true };
}

function startDisk({ history, harness }: Scene, shellArgumentOf: (scene: Scene) => string | undefined) {
  const files = new Map<string, KnownText>();
  const placeOf = (path: string, directory?: string) =>
    resolvePath(resolvePath(path, directory), workspaceOf(history.context));
  const read: Disk = (path) => files.get(placeOf(path));

  function patch(text: string, directory: string): void {
    const [, ...parts] = text.split(PATCH_HEADER);
    for (let at = 0; at < parts.length; at += 3) {
      const [action, path = "", body = ""] = parts.slice(at, at + 3);
      const [place, added] = [placeOf(path.trim(), directory), body.match(/(?<=^\+).*/gm)?.join("\n") ?? ""];
      files.set(place, action === "Add" ? { text: added } : edited(files.get(place), undefined, added));
    }
  }

  function edit(call: Call): void {
    const leaves = leavesOf(call);
    const path = leaves.find(({ key }) => among(vocabulary().pathArguments, splitIdentifier(key).at(-1) ?? ""));
    if (!path) return;
    const place = placeOf(path.text, directoryOf(call));
    const olds = leaves.filter(({ key }) => /^old/i.test(key));
    const whole = leaves.find(({ key }) => WHOLE_TEXT.test(key))?.text;
    const appends = /append|insert/i.test(`${call.name} ${call.args.mode}`);
    if (whole !== undefined) files.set(place, appends ? edited(files.get(place), undefined, whole) : { text: whole });
    for (const [at, { text }] of leaves.filter(({ key }) => /^new/i.test(key)).entries())
      files.set(place, edited(files.get(place), olds[at]?.text, text));
  }

  return {
    read,
    allowed(proposed: Call) {
      const scene = { history, harness, call: proposed };
      const [call, shell] = [routedCall(scene), shellArgumentOf(scene)];
      for (const { text } of leavesOf(call)) if (text.includes("*** Begin Patch")) patch(text, directoryOf(call));
      if (shell === undefined) return edit(call);
      if (!MAY_WRITE.test(String(call.args[shell]))) return;
      for (const [path, known] of parseCall(call, shell, read).written) files.set(placeOf(path), known);
    },
  };
}

/** The session is read only once a command asks for a file. */
export function diskOf(shellArgumentOf: (scene: Scene) => string | undefined): (scene: Scene) => Disk {
  const under = memo((harness: Scene["harness"]) =>
    follow((history) => startDisk({ history, harness }, shellArgumentOf)),
  );
  return ({ harness, history }) =>
    (path) =>
      under(harness)(history).read(path);
}
