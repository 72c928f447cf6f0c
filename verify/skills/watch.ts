import { relative, sep } from "node:path";
import { watch } from "chokidar";
import { CONFIG } from "../../runtime/library/load.ts";
import { skillAt } from "./folders.ts";
import { packAt } from "./packs.ts";

/** Editors save in several steps. */
const SETTLE_MS = 100;

/**
 * Calls `check` at once, then after each change, one call at a time. It is given the skills and packs that were edited, or
 * nothing when anything may have changed. Resolves to a function that stops it.
 */
export async function watchLibrary(
  root: string,
  check: (edited?: string[]) => Promise<void>,
): Promise<() => Promise<void>> {
  const inRoot = (path: string) => relative(root, path).split(sep).join("/");
  const watched = (path: string) => path === "" || path === CONFIG || /^library(\/|$)/.test(path);
  const ignored = (path: string) => !watched(inRoot(path)) || inRoot(path).includes("/.");
  const watcher = watch(root, { ignoreInitial: true, followSymlinks: false, ignored });
  await new Promise<void>((resolve, reject) => watcher.once("ready", resolve).once("error", reject));

  let edited: (string | undefined)[] = [];
  let timer: NodeJS.Timeout | undefined;
  let running = check();
  const checkEdited = async () => {
    const names = [...new Set(edited)];
    edited = [];
    if (names.length > 0) await check(names.every((name) => name !== undefined) ? names : undefined);
  };
  watcher.on("all", (event, path) => {
    edited.push(event === "unlinkDir" ? undefined : (skillAt(inRoot(path)) ?? packAt(inRoot(path))));
    clearTimeout(timer);
    timer = setTimeout(() => {
      running = running.then(checkEdited);
    }, SETTLE_MS);
  });
  return async () => {
    clearTimeout(timer);
    await watcher.close();
    await running;
  };
}
