import { isFields } from "../../fields.ts";
import { stringifyJson } from "../../json.ts";
import { CLIENTS, kindOf, readPayload } from "./clients.ts";
import type { Client, Reply } from "./types.ts";

const RECOVERY = "To recover, run `skills hook stop` and then `skills doctor` in your own terminal.";
/** Deeper than any client's own shape for a result. */
const KEPT_DEPTH = 12;

export const inShadow = (flags: string[]): boolean => flags.includes("--mode=shadow");

function pruned(value: unknown, depth: number): unknown {
  if (Array.isArray(value)) return depth ? value.map((item) => pruned(item, depth - 1)) : [];
  if (!isFields(value)) return value;
  return Object.fromEntries(depth ? Object.entries(value).map(([key, item]) => [key, pruned(item, depth - 1)]) : []);
}

/** If the result's shape cannot be had, a client may ignore what replaces it, so the agent is stopped too. */
async function withheld(client: Client, input: string, notice: string): Promise<string> {
  const replace = async () => `The tool ran, but its result was withheld. ${notice}`;
  try {
    const { payload } = await readPayload(client, input);
    const output = await client.clean(
      { ...payload, tool_response: pruned(payload.tool_response, KEPT_DEPTH) },
      replace,
    );
    return stringifyJson({ ...output, systemMessage: notice });
  } catch {
    const output = await client.clean({ hook_event_name: "", session_id: "", tool_response: "unread" }, replace);
    return JSON.stringify({ ...output, continue: false, stopReason: notice, systemMessage: notice });
  }
}

/** What a hook says when nothing was judged: the call or the prompt is blocked, and a result is withheld. */
export async function failureReply([name, ...flags]: string[], input: string, cause: string): Promise<Reply> {
  const stderr = `harde could not check this: ${cause}\n${RECOVERY}\n`;
  const client = CLIENTS.find((candidate) => candidate.name === name);
  // The input may be cut short or beyond parsing. Clients write this field before any that a tool fills.
  const kind = client && kindOf(client, /"hook_event_name"\s*:\s*"(\w+)"/.exec(input)?.[1] ?? "");
  // Exit code 1 is a warning. Shadow mode changes nothing, and after an answer 2 would make the agent go on for ever.
  if (inShadow(flags) || kind === "answer") return { code: 1, stderr };
  // After a call, exit code 2 does not hide the result in every client.
  return client && kind === "after" ? { code: 0, stdout: await withheld(client, input, stderr) } : { code: 2, stderr };
}
