import { homedir } from "node:os";
import { join } from "node:path";
import { type Fields, isFields, type Rewrite, rewriteFields, rewriteJson } from "../fields.ts";
import { cleanContent } from "../mcp/content.ts";
import type { Client, Payload } from "./types.ts";

/** The fields of a built-in tool's response that hold outside text. An edit's response only echoes the agent's own. */
const TEXT_FIELDS = new Map([
  ["Bash", ["stdout", "stderr"]],
  ["Read", ["content", "source", "text"]],
  ["Grep", ["content", "filenames"]],
  ["WebFetch", ["result"]],
  ["Agent", ["text"]],
  ["Task", ["text"]],
  ...["Edit", "MultiEdit", "Write", "NotebookEdit", "TodoWrite"].map((tool): [string, string[]] => [tool, []]),
]);

const BLOCK = /^(text|image|audio|resource|resource_link)$/;

/** Claude Code ignores a replacement that departs from the tool's schema, and these fields are enumerations in it. */
const isTag = (key: string, text: string) => /(type|mode|status)$/i.test(key) && /^[\w/.+-]{1,40}$/.test(text);

/** Puts a text in place of a response's longest string, and empties the others. */
async function inShapeOf(response: unknown, replacement: string): Promise<unknown> {
  let longest = "";
  await rewriteFields(response, async (text, key) => {
    if (!isTag(key, text) && text.length > longest.length) longest = text;
    return text;
  });
  return rewriteFields(response, async (text, key) => (isTag(key, text) ? text : text === longest ? replacement : ""));
}

async function cleanResponse({ tool_name = "", tool_response: response }: Payload, clean: Rewrite) {
  if (typeof response === "string") return clean(response);
  const fields = TEXT_FIELDS.get(tool_name);
  if (fields) return rewriteFields(response, async (text, key) => (fields.includes(key) ? clean(text) : text));
  const blocks =
    Array.isArray(response) && response.every((block) => isFields(block) && BLOCK.test(String(block.type)));
  if (blocks) return cleanContent(response, clean);
  const cleaned = await rewriteJson(response, clean);
  return typeof cleaned === "string" ? inShapeOf(response, cleaned) : cleaned;
}

function replace(response: unknown): Fields {
  // With these, the model is pointed at a saved copy of the original.
  const { persistedOutputPath, persistedOutputSize, ...rest } = isFields(response) ? response : ({} as Fields);
  const updatedToolOutput = isFields(response) ? rest : response;
  return { hookSpecificOutput: { hookEventName: "PostToolUse", updatedToolOutput } };
}

const permission = (permissionDecision: string) => (permissionDecisionReason: string) => ({
  hookSpecificOutput: { hookEventName: "PreToolUse", permissionDecision, permissionDecisionReason },
});

export const claudeCode: Client = {
  name: "claude-code",
  title: "Claude Code",
  events: {
    SessionStart: "start",
    SubagentStart: "start",
    UserPromptSubmit: "prompt",
    PreToolUse: "before",
    PostToolUse: "after",
    PostToolUseFailure: "failure",
    SessionEnd: "end",
  },
  settings: {
    user: () => join(process.env.CLAUDE_CONFIG_DIR || join(homedir(), ".claude"), "settings.json"),
    project: ".claude/settings.local.json",
  },
  timeoutScale: 1,
  shellTool: "Bash",
  activate: "Start a new Claude Code session",
  deny: permission("deny"),
  ask: permission("ask"),
  verdictOf: ({ hookSpecificOutput: output }) => isFields(output) && output.permissionDecision,
  async clean(payload, clean) {
    const cleaned = await cleanResponse(payload, clean);
    return cleaned === payload.tool_response ? undefined : replace(cleaned);
  },
  withhold: async ({ tool_response }, text) => replace(await inShapeOf(tool_response, text)),
};
