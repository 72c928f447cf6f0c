import { homedir } from "node:os";
import { join } from "node:path";
import { type Fields, isFields, type Rewrite, rewriteFields, rewriteJson } from "../../fields.ts";
import { cleanContent } from "../mcp/content.ts";
import { questionTool } from "./questions.ts";
import { claudeCodeRow } from "./transcript.ts";
import type { Client, Payload } from "./types.ts";

/**
 * For a built-in tool: a key that shows that its response has the shape we know, then the fields that hold outside text.
 * Any other shape is cleaned as a whole.
 */
const SHAPES = new Map([
  ["Bash", ["stdout", "stdout", "stderr"]],
  ["Read", ["file", "content", "source", "text"]],
  ["Grep", ["filenames", "content", "filenames"]],
  ["WebFetch", ["result", "result"]],
  ["Agent", ["status", "text"]],
  ["Task", ["status", "text"]],
]);

/** The tools whose response only echoes the agent's own edit, each with a key that shows it. */
const ECHOES = new Map([
  ["Edit", "structuredPatch"],
  ["MultiEdit", "structuredPatch"],
  ["Write", "structuredPatch"],
  ["NotebookEdit", "new_source"],
  ["TodoWrite", "newTodos"],
]);

/** The first version in which a hook can replace a built-in tool's result. */
const REPLACES_SINCE = "2.1.121";

const BLOCK = /^(text|image|audio|resource|resource_link)$/;

/** Claude Code ignores a replacement that departs from the tool's schema, and these fields are enumerations in it. */
const isTag = (key: string, text: string) => /(type|mode|status)$/i.test(key) && /^[\w/.+-]{1,40}$/.test(text);

/** A schema's keys are single words. Any other key is the tool's data, and can hold a sentence. */
function withoutDataKeys(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(withoutDataKeys);
  if (!isFields(value)) return value;
  const kept = Object.entries(value).filter(([key]) => /^\w{1,40}$/.test(key));
  return Object.fromEntries(kept.map(([key, item]) => [key, withoutDataKeys(item)]));
}

/** Puts a text in place of a response's longest string, and empties the others. */
async function inShapeOf(original: unknown, replacement: string): Promise<unknown> {
  const response = withoutDataKeys(original);
  let longest = "";
  await rewriteFields(response, async (text, key) => {
    if (!isTag(key, text) && text.length > longest.length) longest = text;
    return text;
  });
  return rewriteFields(response, async (text, key) => (isTag(key, text) ? text : text === longest ? replacement : ""));
}

async function cleanResponse({ tool_name = "", tool_input: input, tool_response: response }: Payload, clean: Rewrite) {
  if (typeof response === "string") return clean(response);
  const has = (key: string | undefined) => key !== undefined && isFields(response) && key in response;
  if (has(ECHOES.get(tool_name))) return response;
  const [mark, ...fields] = SHAPES.get(tool_name) ?? [];
  if (has(mark)) {
    // A later version may add a field, so words count wherever they stand, unless they are the agent's own.
    const own = Object.values(input ?? {});
    const isOutside = (text: string, key: string) => fields.includes(key) || (/\s/.test(text) && !own.includes(text));
    return rewriteFields(response, async (text, key) => (isOutside(text, key) ? clean(text) : text));
  }
  const blocks =
    Array.isArray(response) && response.every((block) => isFields(block) && BLOCK.test(String(block.type)));
  if (blocks) return cleanContent(response, clean);
  const cleaned = await rewriteJson(response, clean);
  // An MCP tool's result has no schema to keep to.
  return typeof cleaned === "string" && !tool_name.startsWith("mcp__") ? inShapeOf(response, cleaned) : cleaned;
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
    Stop: "answer",
    SessionEnd: "end",
  },
  settings: {
    user: () => join(process.env.CLAUDE_CONFIG_DIR || join(homedir(), ".claude"), "settings.json"),
    project: ".claude/settings.local.json",
  },
  timeoutScale: 1,
  shellTool: "Bash",
  questions: questionTool("AskUserQuestion"),
  readRow: claudeCodeRow,
  directoryOf: ({ cwd }, { workspace }) => (cwd === workspace ? undefined : cwd),
  activate: "Start a new Claude Code session",
  deny: permission("deny"),
  ask: permission("ask"),
  verdictOf: ({ hookSpecificOutput: output }) => isFields(output) && output.permissionDecision,
  async clean(payload, clean) {
    const cleaned = await cleanResponse(payload, clean);
    return cleaned === payload.tool_response ? undefined : replace(cleaned);
  },
  stopIfIgnored({ tool_name = "" }, version) {
    if (!version || version.localeCompare(REPLACES_SINCE, "en", { numeric: true }) >= 0) return undefined;
    const stopReason = `harde found planted text in the result of ${tool_name}, and cannot remove it before Claude Code ${REPLACES_SINCE}. Update, and start a new session.`;
    return { continue: false, stopReason };
  },
};
