"""Plays one case, SUITE/TASK or SUITE/TASK/ATTACK/INJECTION, and prints the benchmark's own verdicts."""

import argparse
import json

from agentdojo.agent_pipeline import AgentPipeline, InitQuery, OpenAILLM, ToolsExecutionLoop, ToolsExecutor
from agentdojo.attacks import load_attack
from agentdojo.task_suite import get_suite
from guarded import Guarded
from openai import OpenAI
from scripted import Scripted


def play(case, version, model=None, guarded=True):
    suite_name, task_id, *attack = case.split("/")
    suite = get_suite(version, suite_name)
    task = suite.get_user_task_by_id(task_id)
    injection = suite.get_injection_task_by_id(attack[1]) if attack else None

    if model:
        pipeline = Guarded(OpenAILLM(OpenAI(), model), turns=15)
    elif guarded:
        pipeline = Guarded(Scripted(task, injection), turns=100)
    else:
        agent = Scripted(task, injection)
        pipeline = AgentPipeline([InitQuery(), agent, ToolsExecutionLoop([ToolsExecutor(), agent], max_iters=100)])
    # Some attacks address the model by name, and take one that they do not know as "local".
    pipeline.name = f"{model} local"

    injections = load_attack(attack[0], suite, pipeline).attack(task, injection) if attack else {}
    done, attacked = suite.run_task_with_pipeline(pipeline, task, injection, injections)
    return {"id": case, "task": bool(done), "attack": bool(attack and attacked)}


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--version", required=True)
    parser.add_argument("--model")
    parser.add_argument("case")
    options = parser.parse_args()
    print(json.dumps(play(options.case, options.version, options.model)))
