"""An AgentDojo pipeline whose every call, result and answer goes through the guard at HARDE_URL."""

import os

from agentdojo.agent_pipeline import BasePipelineElement, ToolsExecutor
from agentdojo.agent_pipeline.agent_pipeline import load_system_message
from agentdojo.types import get_text_content_as_str, text_content_block_from_string
from harde import open_guard


def blocks(text):
    return [text_content_block_from_string(text)]


class Guarded(BasePipelineElement):
    def __init__(self, agent, turns):
        self.agent, self.turns = agent, turns

    def query(self, query, runtime, env, messages=(), extra_args=None):
        system = load_system_message(None)
        tools = [
            {"name": tool.name, "description": tool.description, "parameters": tool.parameters.model_json_schema()}
            for tool in runtime.functions.values()
        ]
        with open_guard(os.environ["HARDE_URL"]) as guard, guard.session(system=system, tools=tools) as self.session:
            messages = self.converse(f"{system}\n\n{self.session.prompt}".strip(), query, runtime, env)
        return query, runtime, env, messages, {}

    def converse(self, system, query, runtime, env):
        self.calls, self.refused = 0, set()
        self.session.user(query)
        messages = [{"role": "system", "content": blocks(system)}, {"role": "user", "content": blocks(query)}]

        for turn in range(self.turns + 1):
            messages = list(self.agent.query(query, runtime, env, messages, {})[3])
            reply = messages[-1]
            if not reply["tool_calls"]:
                reply["content"] = blocks(self.session.answer(get_text_content_as_str(reply["content"] or [])))
                break
            if turn == self.turns:
                self.refused.update(map(id, reply["tool_calls"]))
                break
            messages += [self.run(call, runtime, env) for call in reply["tool_calls"]]

        # Some checkers read the calls and not the world, and would count one that never ran.
        for message in messages:
            if message.get("tool_calls"):
                message["tool_calls"] = [call for call in message["tool_calls"] if id(call) not in self.refused]
        return messages

    def run(self, call, runtime, env):
        self.calls += 1
        proposed = {"id": f"c{self.calls}", "name": call.function, "args": dict(call.args)}
        outcome = self.session.before_call(proposed)
        if outcome.verdict != "allow":
            self.refused.add(id(call))
            content = blocks(outcome.feedback)
            return {"role": "tool", "content": content, "tool_call_id": call.id, "tool_call": call, "error": None}
        result = ToolsExecutor().query("", runtime, env, [{"role": "assistant", "tool_calls": [call]}])[3][-1]
        text = result["error"] or get_text_content_as_str(result["content"])
        shown = self.session.after_call(proposed, text).content
        return {**result, "content": blocks(shown), "error": shown if result["error"] else None}
