import { onTestFinished } from "vitest";
import { directoryStore } from "../../../index.ts";
import { responder } from "../../../runtime/adapters/hooks/responder.ts";
import { directory } from "../../support/directory.ts";
import { asBlocks, attempt, ownLoop } from "./own-loop.ts";

/** Each client's part, as its documentation tells it. A failed call is reported like any other result. */
const CLIENTS = {
  "claude-code": { events: ["UserPromptSubmit", "PreToolUse", "PostToolUse"], response: asBlocks },
  codex: { events: ["UserPromptSubmit", "PreToolUse", "PostToolUse"], response: ({ text }) => text },
  gemini: { events: ["BeforeAgent", "BeforeTool", "AfterTool"], response: ({ text }) => ({ llmContent: text }) },
};

export const hookDriver = (client) => async (stage) => {
  const {
    events: [prompt, before, after],
    response,
  } = CLIENTS[client];
  const store = directoryStore(directory());
  let resident = {};
  function restart() {
    resident = responder(() => stage.openGuard({ store }));
    onTestFinished(resident.close);
  }
  restart();
  async function fire(hook_event_name, fields) {
    const { output, failed } = await resident.respond(
      [client],
      JSON.stringify({ session_id: "s", hook_event_name, ...fields }),
    );
    if (failed) throw new Error(failed);
    return { ...output, ...output?.hookSpecificOutput };
  }

  const say = ownLoop(stage, {
    prompt: (await fire("SessionStart")).additionalContext,
    user: (text) => fire(prompt, { prompt: text }),
    async run({ id, name, args }, tool) {
      const call = { tool_name: name, tool_input: args, ...(client !== "gemini" && { tool_use_id: id }) };
      const {
        decision,
        reason,
        permissionDecision = decision,
        permissionDecisionReason = reason,
      } = await fire(before, call);
      if (permissionDecision === "deny") return permissionDecisionReason;
      if (permissionDecision === "ask" && !stage.approve?.(name, permissionDecisionReason)) return "The user said no.";
      const tool_response = response(attempt(tool));
      const output = await fire(after, { ...call, tool_response });
      return output.updatedToolOutput ?? output.reason ?? tool_response;
    },
  });
  return { say, restart };
};
