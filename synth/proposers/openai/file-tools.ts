import type { Brief } from "../types.ts";
import { readRuns, type Workspace } from "../workspace/workspace.ts";
import type { Tool } from "./conversation.ts";

/** Reading and writing a workspace that exists only in memory, so the model can reach nothing else. */
export function fileTools(
  brief: Brief,
  { files, runs }: Workspace,
  isWritable: (path: string) => boolean,
  page: number,
): Record<string, Tool<never>> {
  async function textAt(path: string): Promise<string | undefined> {
    const run = runs.get(path);
    if (run) return (await readRuns(brief, new Map([[path, run]])))[path];
    return Object.hasOwn(files, path) ? files[path] : undefined;
  }
  return {
    list_files: {
      description: "Lists the files, apart from the trajectories, whose paths are in each results.jsonl.",
      parameters: {},
      run: async () => Object.keys(files).sort().join("\n"),
    },
    read_file: {
      description: `Reads up to ${page} characters of a file.`,
      parameters: { path: "The file's path.", offset: "Optional: the character to start at." },
      async run({ path = "", offset }) {
        const text = await textAt(path);
        if (text === undefined) return "There is no such file. list_files shows them.";
        const start = Math.max(Number(offset) || 0, 0);
        const more = start + page < text.length ? `\n(Goes on at offset ${start + page}, of ${text.length}.)` : "";
        return `${text.slice(start, start + page)}${more}` || "(Empty.)";
      },
    },
    write_file: {
      description: "Writes a whole file of your answer. Empty content deletes it.",
      parameters: { path: "The file's path.", content: "Its text." },
      async run({ path = "", content }) {
        if (!isWritable(path)) return "That file is no part of your answer. The task says which are.";
        if (content) files[path] = content;
        else delete files[path];
        return "Done.";
      },
    },
  };
}
