import { readFile, writeFile } from "node:fs/promises";
import { describeProblem } from "../runtime/errors.ts";
import { inspectLibrary } from "../runtime/library/load.ts";
import { suppliesTables } from "../runtime/library/pack.ts";
import { detachData } from "../runtime/library/stored.ts";
import { workTree } from "../runtime/library/tree.ts";

/** Compiles this repository's library into the package. A broken skill is left to `skills verify`, which needs a build. */
export async function generateLibrary(target: string): Promise<void> {
  const { version } = JSON.parse(await readFile("package.json", "utf8"));
  const { library, problems } = await inspectLibrary(workTree("."));
  for (const problem of problems) console.error(describeProblem(problem));
  const { stored, texts } = detachData(library);
  const json = JSON.stringify({ ...stored, release: `bundled ${version}` });
  const tables = library.packs.filter(suppliesTables);
  await writeFile(
    `${target}/bundled-tables.ts`,
    `export const packs: import("../library/types.ts").Pack[] = JSON.parse(${JSON.stringify(JSON.stringify(tables.map((pack) => ({ ...pack, data: {} }))))});\n`,
  );
  await writeFile(
    `${target}/bundled-library.ts`,
    `export const json: string = ${JSON.stringify(json)};
export const texts: Record<string, string> = ${JSON.stringify(texts)};\n`,
  );
}
