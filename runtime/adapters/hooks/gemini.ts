import { homedir } from "node:os";
import { join } from "node:path";
import { type Fields, isFields } from "../../fields.ts";
import { stringifyJson } from "../../json.ts";
import { questionTool } from "./questions.ts";
import type { Client } from "./types.ts";

const deny = (text: string) => ({ decision: "deny", reason: text.trim() ? text : "(empty)" });

/** `llmContent` is a string, a part or a list of them. Media parts have no text. */
function textsOf(response: unknown): string[] {
  const { llmContent, error } =
    isFields(response) && ("llmContent" in response || "error" in response)
      ? response
      : { llmContent: response, error: undefined };
  const texts = [llmContent ?? [], error ?? []].flat().map((part) => {
    if (typeof part === "string") return part;
    const { text, message, inlineData, fileData } = isFields(part) ? part : ({} as Fields);
    const words = text ?? message ?? (inlineData || fileData ? "" : part);
    return typeof words === "string" ? words : stringifyJson(words);
  });
  return [...new Set(texts)].filter(Boolean);
}

export const gemini: Client = {
  name: "gemini",
  title: "Gemini CLI",
  events: {
    SessionStart: "start",
    BeforeAgent: "prompt",
    BeforeTool: "before",
    AfterTool: "after",
    AfterAgent: "answer",
    SessionEnd: "end",
  },
  settings: {
    user: () => join(process.env.GEMINI_CLI_HOME || homedir(), ".gemini", "settings.json"),
    project: ".gemini/settings.json",
  },
  timeoutScale: 1000,
  shellTool: "run_shell_command",
  skillTool: "activate_skill",
  questions: questionTool("ask_user"),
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
