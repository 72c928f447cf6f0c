import { readFileSync } from "node:fs";
import { join } from "node:path";
import { writeInPlace } from "../../../runtime/files/write.ts";
import { HARNESSES } from "../../../runtime/library/harness.ts";
import { CONFIG } from "../../../runtime/library/load.ts";
import { workTree } from "../../../runtime/library/tree.ts";
import { COMPILER_OPTIONS } from "../checks/types.ts";
import { readFolders } from "../folders.ts";
import { type Files, newSkill, schemaHint } from "./scaffold.ts";
import { writeNew } from "./write.ts";

const EXAMPLE = "example-approval";
const LOCAL_STATE = ".harde/";

const settingsFiles = (): Files => ({
  [CONFIG]: `${schemaHint("config", 0)}format: 1\nharness: default\nupstream: bundled\n`,
  // For editors only: verification never reads it.
  "library/tsconfig.json": `${JSON.stringify({ compilerOptions: COMPILER_OPTIONS, include: ["skills"] }, null, 2)}\n`,
  ".gitignore": `node_modules/\n${LOCAL_STATE}\n`,
});

const exampleFiles = (): Files => ({
  ...newSkill(EXAMPLE, "trigger"),
  [`${HARNESSES}/default.yaml`]: `${schemaHint("harness", 2)}format: 1
summary: Upstream's default harness, with our own skills added.
extends: default
add: [${EXAMPLE}]
settings:
  ${EXAMPLE}:
    tools: []
`,
});

/** Local state holds logs of real sessions, which must not reach a commit. */
function ignoreLocalState(path: string): boolean {
  const text = readFileSync(path, "utf8");
  if (/^\uFEFF?\/?\.harde\/?\s*$/m.test(text)) return false;
  const newline = text.includes("\r\n") ? "\r\n" : "\n";
  writeInPlace(path, `${text === "" || text.endsWith("\n") ? "" : newline}${LOCAL_STATE}${newline}`, { flag: "a" });
  return true;
}

/** Sets up a team's repository. It overwrites nothing, and adds the example only where there is no skill yet. */
export async function initRepository(root: string): Promise<{ created: string[]; kept: string[]; extended: string[] }> {
  const hasSkills = (await readFolders(workTree(root))).size > 0;
  const { created, kept } = writeNew(root, { ...settingsFiles(), ...(hasSkills ? {} : exampleFiles()) });
  const extended = ignoreLocalState(join(root, ".gitignore")) ? [".gitignore"] : [];
  return { created, kept: kept.filter((path) => !extended.includes(path)), extended };
}
