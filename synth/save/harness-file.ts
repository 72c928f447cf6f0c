import { isDeepStrictEqual } from "node:util";
import { type Document, isCollection, isScalar, isSeq, parseDocument } from "yaml";
import { findSkill } from "../../runtime/library/find.ts";
import type { HarnessEntry, Module } from "../../runtime/library/types.ts";
import { changedModules } from "../search/candidate.ts";
import type { Candidate } from "../search/types.ts";

/** Edits in place, so that the comments around a list's items stay. */
function editList(file: Document, key: string, { without = [], more = [] }: { without?: string[]; more?: string[] }) {
  const list = file.get(key);
  if (!isSeq(list)) return void (more.length && file.set(key, file.createNode(more)));
  list.items = list.items.filter((item) => !(isScalar(item) && without.includes(String(item.value))));
  for (const name of more) list.add(file.createNode(name));
}

function setSettings(
  file: Document,
  { library }: Candidate,
  { skill, settings }: HarnessEntry,
  inherited?: HarnessEntry,
) {
  for (const [key, value] of Object.entries(settings)) {
    const otherwise = inherited ? inherited.settings[key] : findSkill(library, skill).manifest.settings?.[key]?.default;
    if (!isDeepStrictEqual(value, otherwise)) file.setIn(["settings", skill, key], file.createNode(value));
  }
}

function editModule(file: Document, module: Module, before: Candidate, after: Candidate, inFull: boolean): void {
  const [was, is] = [before.harness.modules[module], after.harness.modules[module]];
  const namesOf = (entries: HarnessEntry[]) => entries.map(({ skill }) => skill);
  const gone = namesOf(was).filter((name) => inFull || !namesOf(is).includes(name));
  const added = namesOf(is).filter((name) => inFull || !namesOf(was).includes(name));
  const listed: string[] = [module, "add"].flatMap((key) => file.toJS()[key] ?? []);

  for (const key of [module, "add", "shadow", "enforce"]) editList(file, key, { without: gone });
  for (const name of gone) if (file.hasIn(["settings", name])) file.deleteIn(["settings", name]);
  if (inFull) {
    const ofModule = before.library.skills.filter(({ manifest }) => manifest.module === module);
    editList(file, "remove", { without: ofModule.map(({ manifest }) => manifest.name) });
    editList(file, "shadow", { more: namesOf(is.filter(({ shadow }) => shadow)) });
    file.set(module, file.createNode(added));
  } else {
    editList(file, "remove", { more: gone.filter((name) => !listed.includes(name)) });
    editList(file, file.has(module) ? module : "add", { more: added });
  }
  for (const entry of is)
    setSettings(file, after, entry, inFull ? undefined : was.find(({ skill }) => skill === entry.skill));
}

/**
 * Turns the text of a file that gives `before` into one that gives `after`. Adding and removing keeps a harness open to
 * upstream's new skills, but cannot reorder: for that, `inFull` lists each changed module.
 */
export function editedHarness(text: string, before: Candidate, after: Candidate, inFull: boolean): string {
  const file = parseDocument(text);
  for (const module of changedModules(before, after)) editModule(file, module, before, after, inFull);
  editList(file, "packs", { more: after.harness.packs.filter((pack) => !before.harness.packs.includes(pack)) });
  for (const [tool, notes] of Object.entries(after.harness.tools))
    if (!isDeepStrictEqual(notes, before.harness.tools[tool]))
      file.setIn(["tools", tool], file.createNode(notes, { flow: true }));
  for (const key of ["add", "remove", "shadow", "enforce", "settings"]) {
    const node = file.get(key);
    if (isCollection(node) && node.items.length === 0) file.delete(key);
  }
  return file.toString({ lineWidth: 120, flowCollectionPadding: false });
}
