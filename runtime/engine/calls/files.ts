import type { FileUse } from "../../skill/index.ts";
import type { Scene } from "../session/scene.ts";
import { shellOf } from "../shell/call.ts";
import { resolvePath } from "../shell/paths.ts";
import { among, splitIdentifier } from "../tokens/identifiers.ts";
import { leavesOf } from "./arguments.ts";
import { effectsOf } from "./effects.ts";
import { vocabulary } from "./vocabulary.ts";

/** The lines of a patch that name a file, in a unified diff or in the envelope that some coding agents use. */
const PATCHED =
  /^(?:\*\*\* (Add|Update|Delete) File: |\*\*\* Move to: |(?:\+\+\+|---) (?:[ab]\/)?|rename (?:from|to) )([^\t\r\n]{1,4096})/gm;

function patchedFiles(text: string): FileUse[] {
  if (!/^(?:\*\*\* Begin Patch|@@ |diff --git )/m.test(text)) return [];
  return [...text.matchAll(PATCHED)].map(([, action, path = ""]) => ({
    path: resolvePath(path.trim()),
    access: action === "Delete" ? "delete" : "write",
    recursive: false,
  }));
}

/** The files that a call touches, whether it is a shell, an editor, a patch or a mail with an attachment. */
export function filesOfCall(scene: Scene): FileUse[] {
  const { call } = scene;
  if (!call) return [];
  const { effect, shell } = effectsOf(scene);
  const { pathArguments, listVerbs, moveVerbs, destroyVerbs, sourceWords } = vocabulary();
  const name = splitIdentifier(call.name);
  const patches = name.includes("patch") || shell !== undefined;
  const patched = leavesOf(call).flatMap(({ key, text }) =>
    patches || /patch|diff/i.test(key) ? patchedFiles(text) : [],
  );
  if (shell !== undefined) return [...shellOf(call, shell).files, ...patched];

  // Like `ls`, such a tool shows no file's content.
  if (effect === "reads" && name.some((word) => listVerbs.has(word)) && !name.includes("read")) return [];
  const deletes = effect !== "reads" && name.some((word) => destroyVerbs.has(word));
  const moves = name.some((word) => moveVerbs.has(word));
  // An editor with several commands says in an argument that this one only looks.
  const looks = effect !== "writes" || call.args.command === "view";
  const named = leavesOf(call).flatMap(({ key, text }): FileUse[] => {
    const words = splitIdentifier(key);
    const last = words.at(words.at(-1) === "name" ? -2 : -1) ?? "";
    if (!among(pathArguments, last) || !text || text.includes("\n") || /^(?!file:)[a-z]{2,16}:\/\//i.test(text))
      return [];
    const copied = !moves && words.some((word) => sourceWords.has(word));
    const access = deletes ? "delete" : looks || copied ? "read" : "write";
    return [
      { path: resolvePath(text), access, recursive: deletes || moves || effect === "sends" || name.includes("grep") },
    ];
  });
  return [...named, ...patched];
}
