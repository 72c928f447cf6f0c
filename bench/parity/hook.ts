import { execSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { readdirSync } from "node:fs";
import { connect } from "node:net";
import { text } from "node:stream/consumers";
import type { Wire } from "../../runtime/adapters/messages/types.ts";
import type { ProposedCall } from "../../runtime/guard/types.ts";
import { hookHome } from "../program/hook-home.ts";
import { type OpenPlayer, playSession, type Script, type SessionLike } from "./play.ts";

const fieldsOf = ({ id, name, args }: ProposedCall) => ({ tool_use_id: id, tool_name: name, tool_input: args });

/** The installed command starts the real resident. Events then go straight to its socket, to save a process each. */
export const hook: OpenPlayer = async (guard) => {
  const flag = `--harness=${guard.harness.name}`;
  const { home, env, command, close } = hookHome(flag);
  execSync(command, { env, input: JSON.stringify({ session_id: "first", hook_event_name: "SessionStart" }) });
  const directory = `${home}/.harde/hooks`;
  const socket = `${directory}/${readdirSync(directory).find((name) => name.endsWith(".sock"))}`;

  function play(script: Script) {
    const session_id = randomUUID();
    async function fire(hook_event_name: string, fields = {}): Promise<Wire> {
      const event = JSON.stringify({ session_id, hook_event_name, ...fields });
      const reply = await text(connect(socket).end(`${JSON.stringify(["claude-code", flag])}\n${event}`));
      const [stdout, status = ""] = reply.split("\n");
      const { failed } = JSON.parse(status);
      if (failed) throw new Error(failed);
      return JSON.parse(stdout || "{}").hookSpecificOutput ?? {};
    }
    const session: SessionLike = {
      user: (prompt) => fire("UserPromptSubmit", { prompt }),
      beforeCall: async (call) => ({
        verdict: (await fire("PreToolUse", fieldsOf(call))).permissionDecision ?? "allow",
      }),
      async afterCall(call, result) {
        const { updatedToolOutput } = await fire("PostToolUse", {
          ...fieldsOf(call),
          tool_response: [{ type: "text", text: result }],
        });
        return { content: updatedToolOutput?.[0].text ?? result };
      },
      close: () => fire("SessionEnd"),
    };
    return playSession(session, script);
  }
  return { play, view: ({ steps }) => ({ steps }), close: async () => close() };
};
