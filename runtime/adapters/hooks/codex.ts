import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { isFields, rewriteJson } from "../../fields.ts";
import { stringifyJson } from "../../json.ts";
import { cleanToolResult } from "../mcp/content.ts";
import { claudeCode } from "./claude-code.ts";
import { questionTool } from "./questions.ts";
import { codexRow } from "./transcript.ts";
import type { Client } from "./types.ts";

/** A block with a blank reason is ignored, and the original shown. */
const replace = (text: string) => ({ decision: "block", reason: text.trim() ? text : "(empty)" });

export const codex: Client = {
  name: "codex",
  title: "Codex",
  events: {
    SessionStart: "start",
    UserPromptSubmit: "prompt",
    PreToolUse: "before",
    PostToolUse: "after",
    Stop: "answer",
  },
  settings: {
    user: () => join(process.env.CODEX_HOME || join(homedir(), ".codex"), "hooks.json"),
    project: ".codex/hooks.json",
  },
  timeoutScale: 1,
  shellTool: "Bash",
  questions: questionTool("request_user_input"),
  unreported: ["stdin", "workdir"],
  readRow: codexRow,
  directoryOf: ({ cwd = "/" }, { written }) =>
    isFields(written) ? resolve(cwd, String(written.workdir ?? ".")) : undefined,
  activate: "Open /hooks in Codex and trust the new hooks (it skips them until you do)",
  deny: claudeCode.deny,
  verdictOf: claudeCode.verdictOf,
  async clean({ tool_response: response }, clean) {
    const isMcp = isFields(response) && Array.isArray(response.content);
    const cleaned = await (isMcp ? cleanToolResult(response, clean) : rewriteJson(response, clean));
    if (cleaned === response) return undefined;
    return replace(typeof cleaned === "string" ? cleaned : stringifyJson(cleaned));
  },
};
