import { existsSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { HardeError } from "../runtime/errors.ts";

/** The nearest directory that has a skills.yaml, within one git repository. */
export function rootAbove(directory: string): string | undefined {
  if (existsSync(join(directory, "skills.yaml"))) return directory;
  const isTop = existsSync(join(directory, ".git")) || dirname(directory) === directory;
  return isTop ? undefined : rootAbove(dirname(directory));
}

/** Below a library's root a command would find no library, and quietly work on the bundled one. */
export function refuseSubdirectory(): void {
  const here = process.cwd();
  const way = relative(here, rootAbove(here) ?? here);
  if (!way) return;
  const message = `the library is in ${way}, and not in this directory`;
  throw new HardeError({ code: "not-at-root", message, fix: `Run the command there, or add -C ${way}.` });
}
