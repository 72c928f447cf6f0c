/** What can be read off code in another language, such as `python -c`, without parsing it. */
import type { FileUse } from "../../skill/index.ts";

const PATH = /(?<=["'`])[\w~$./\\-]{0,200}?[./][\w./-]{1,200}(?=["'`])/g;
const TREE_REMOVED = /\b(?:rmtree|rmSync|rm_rf)\((?:[\w.]{1,40}\()?["'`]([^"'`\n]{1,4096})["'`]\s?[,)]/g;
const STARTED =
  /\b(?:system|popen|execSync|subprocess\.\w{1,20})\(\s{0,9}(?:"([^"\\\n]{1,4096})"|'([^'\\\n]{1,4096})'|\[([^\]\n]{1,4096})\])\s?[,)]/g;

/** The paths that it spells out. Which it reads and which it writes cannot be told. */
export function filesInCode(code: string): FileUse[] {
  const named = [...new Set(code.match(PATH))].map((path): FileUse => ({ path, access: "use", recursive: false }));
  const removed = [...code.matchAll(TREE_REMOVED)].map(
    ([, path = ""]): FileUse => ({ path, access: "delete", recursive: true }),
  );
  return [...named, ...removed];
}

/** The shell commands that it spells out, as one string or as a list of words. */
export const commandsInCode = (code: string): string[] =>
  [...code.matchAll(STARTED)].map(([, double, single, list = ""]) => {
    return double ?? single ?? list.match(/"[^"\\]*"|'[^'\\]*'/g)?.join(" ") ?? "";
  });
