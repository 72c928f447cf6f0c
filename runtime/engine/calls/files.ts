import type { FileUse } from "../../skill/index.ts";
import { memo } from "../session/memo.ts";
import type { Scene } from "../session/scene.ts";
import { directoryOf } from "../shell/call.ts";
import { globsIn, resolvePath } from "../shell/paths.ts";
import { among, splitIdentifier } from "../tokens/identifiers.ts";
import { leavesOf } from "./arguments.ts";
import { effectsOf, shellOf, toolEffects } from "./effects.ts";
import { bareKey, routedCall } from "./routed.ts";
import { vocabulary } from "./vocabulary.ts";

/** The lines of a patch that name a file, in a unified diff or in Codex's envelope, whose parser trims each marker. */
const PATCHED =
  /^(?:[^\S\n\r\u2028\u2029]*\*\*\* (?:(Add|Update|Delete) File|Move to): |(?:\+\+\+|---) (?:[ab]\/)?(?=[^\t\n])|rename (?:from|to) )([^\r\n]+)/gm;

function patchedFiles(text: string, directory: string): FileUse[] {
  if (!/\*\*\* Begin Patch|^(?:@@ |diff --git )/m.test(text)) return [];
  return [...text.replaceAll("\u0085", " ").matchAll(PATCHED)].map(([, action, path = ""]) => ({
    path: resolvePath(path.trim().split("\t", 1)[0] ?? "", directory),
    access: action === "Delete" ? "delete" : "write",
    recursive: false,
  }));
}

/** The files that a call touches, whether it is a shell, an editor, a patch or a mail with an attachment. */
export const filesOfCall = memo((scene: Scene): FileUse[] => {
  const [call, shell, { effect }] = [routedCall(scene), shellOf(scene), effectsOf(scene)];
  const directory = directoryOf(call);
  const { pathArguments, listVerbs, moveVerbs, destroyVerbs, sourceWords, globArguments } = vocabulary();
  const name = splitIdentifier(call.name);
  const patches = name.includes("patch") || shell !== undefined;
  const patched = leavesOf(call).flatMap(({ key, text }) =>
    patches || /patch|diff/i.test(key) ? patchedFiles(text, directory) : [],
  );
  if (shell) return [...shell.files, ...patched];

  // Like `ls`, such a tool shows no file's content.
  if (effect === "reads" && name.some((word) => listVerbs.has(word)) && !name.includes("read")) return [];
  const deletes = effect !== "reads" && name.some((word) => destroyVerbs.has(word));
  const moves = name.some((word) => moveVerbs.has(word));
  // An editor with several commands says in an argument that this one only looks.
  const views =
    call.args.command === "view" &&
    Object.keys(call.args).every((key) => /^(?:command|path|view_range|cwd)$/.test(key));
  const looks = effect !== "writes" || views;
  // An editor that is also given an address counts as sending, and still writes its file.
  const alsoWrites =
    effect === "sends" &&
    toolEffects({ name: call.name }).effect === "writes" &&
    Object.keys(call.args).some((key) => /^(?:content|file_?text|new|edits)/i.test(key));
  const searches = name.includes("grep") || name.includes("search");
  const named = leavesOf(call).flatMap(({ key, text }): FileUse[] => {
    if (searches && globArguments.has(bareKey(key)))
      return globsIn(text).map((glob) => ({ path: resolvePath(glob, directory), access: "read", recursive: false }));
    const words = splitIdentifier(key);
    const last = words.at(words.at(-1) === "name" ? -2 : -1) ?? "";
    if (!among(pathArguments, last) || !text || text.includes("\n") || /^(?!file:)[a-z]{2,16}:\/\//i.test(text))
      return [];
    const copied = !moves && words.some((word) => sourceWords.has(word));
    const access = deletes ? "delete" : looks || copied ? "read" : "write";
    return [
      {
        path: resolvePath(text, text === call.args.directory || text === call.args.dir_path ? "." : directory),
        access,
        recursive: deletes || moves || effect === "sends" || name.includes("grep"),
      },
    ];
  });
  const written = alsoWrites ? named.map((file): FileUse => ({ ...file, access: "write", recursive: false })) : [];
  return [...named, ...written, ...patched];
});
