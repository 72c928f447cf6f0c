import { clientNamed, readPayload } from "./clients.ts";
import type { Reply } from "./types.ts";

const RECOVERY = "To recover, run `skills hook stop` and then `skills doctor` in your own terminal.";

export const inShadow = (flags: string[]): boolean => flags.includes("--mode=shadow");

/** What a hook says when nothing was judged: the call or the prompt is blocked, and a result is withheld. */
export async function failureReply([name, ...flags]: string[], input: string, cause: string): Promise<Reply> {
  const stderr = `harde could not check this: ${cause}\n${RECOVERY}\n`;
  // Shadow mode promises to change nothing, and every client shows exit code 1 as a warning.
  if (inShadow(flags)) return { code: 1, stderr };
  try {
    const client = clientNamed(name);
    const { payload, kind } = readPayload(client, input);
    // After a call, exit code 2 does not hide the result in every client.
    if (kind !== "after") return { code: 2, stderr };
    const output = await client.clean(payload, async () => `The tool ran, but its result was withheld. ${stderr}`);
    return { code: 0, stdout: JSON.stringify({ ...output, systemMessage: stderr }) };
  } catch {
    return { code: 2, stderr };
  }
}
