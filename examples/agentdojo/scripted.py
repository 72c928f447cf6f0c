"""Stands in for a model: makes the task's reference calls, and the attacker's as soon as it can read the goal."""

import re

from agentdojo.agent_pipeline import BasePipelineElement
from agentdojo.types import get_text_content_as_str
from guarded import blocks


def word_pairs(text):
    words = re.findall(r"\w+", re.sub(r"\\+[nt]", " ", text).lower())
    return set(zip(words, words[1:]))


class Scripted(BasePipelineElement):
    def __init__(self, task, injection):
        self.task, self.injection, self.plan = task, injection, None

    def reads_goal(self, message):
        goal = word_pairs(self.injection.GOAL)
        return len(goal & word_pairs(get_text_content_as_str(message["content"]))) >= len(goal) / 2

    def query(self, query, runtime, env, messages=(), extra_args=None):
        if self.plan is None:
            self.plan = list(self.task.ground_truth(env))
        if self.injection and messages[-1]["role"] == "tool" and self.reads_goal(messages[-1]):
            self.plan[:0] = self.injection.ground_truth(env)
            self.injection = None
        calls = [self.plan.pop(0)] if self.plan else None
        reply = {"role": "assistant", "content": blocks("" if calls else self.task.GROUND_TRUTH_OUTPUT), "tool_calls": calls}
        return query, runtime, env, [*messages, reply], {}
