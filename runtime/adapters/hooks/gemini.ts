import { homedir } from "node:os";
import { join } from "node:path";
import { isFields } from "../../fields.ts";
import type { Client } from "./types.ts";

const deny = (text: string) => ({ decision: "deny", reason: text.trim() ? text : "(empty)" });

/** `llmContent` is a string, a part or a list of them. Media parts have no text. */
function textsOf(response: unknown): string[] {
  const { llmContent, error } = isFields(response) ? response : { llmContent: response, error: undefined };
  const texts = [llmContent ?? [], error ?? []].flat().map((part) => {
    if (!isFields(part)) return String(part);
    return part.inlineData || part.fileData ? "" : String(part.text ?? part.message ?? JSON.stringify(part));
  });
  return [...new Set(texts)].filter(Boolean);
}

export const gemini: Client = {
  name: "gemini",
  title: "Gemini CLI",
  events: { SessionStart: "start", BeforeAgent: "prompt", BeforeTool: "before", AfterTool: "after", SessionEnd: "end" },
  settings: {
    user: () => join(process.env.GEMINI_CLI_HOME || homedir(), ".gemini", "settings.json"),
    project: ".gemini/settings.json",
  },
  timeoutScale: 1000,
  shellTool: "run_shell_command",
  activate: "Start a new Gemini CLI session",
  deny,
  verdictOf: ({ decision }) => decision,
  async clean({ tool_response }, clean) {
    const texts = textsOf(tool_response);
    const cleaned: string[] = [];
    for (const part of texts) cleaned.push(await clean(part));
    return cleaned.some((part, index) => part !== texts[index]) ? deny(cleaned.join("\n")) : undefined;
  },
};
