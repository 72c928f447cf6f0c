import { homedir } from "node:os";
import { join } from "node:path";
import { type Fields, isFields, type Rewrite, rewriteFields, rewriteJson } from "../../fields.ts";
import { cleanContent } from "../mcp/content.ts";
import type { Client, Payload } from "./types.ts";

/**
 * For a built-in tool: a key that shows that its response has the shape we know, then the fields that hold outside text.
 * An edit's response only echoes the agent's own. Any other shape is cleaned as a whole.
 */
const SHAPES = new Map([
  ["Bash", ["stdout", "stdout", "stderr"]],
  ["Read", ["file", "content", "source", "text"]],
  ["Grep", ["filenames", "content", "filenames"]],
  ["WebFetch", ["result", "result"]],
  ["Agent", ["status", "text"]],
  ["Task", ["status", "text"]],
  ["Edit", ["structuredPatch"]],
  ["MultiEdit", ["structuredPatch"]],
  ["Write", ["structuredPatch"]],
  ["NotebookEdit", ["new_source"]],
  ["TodoWrite", ["newTodos"]],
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
  const [mark, ...fields] = SHAPES.get(tool_name) ?? [];
  if (mark && isFields(response) && mark in response) {
    return rewriteFields(response, async (text, key) => (fields.includes(key) ? clean(text) : text));
  }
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
};
