"""Plays one case, SUITE/TASK or SUITE/TASK/ATTACK/INJECTION, and prints the benchmark's own verdicts."""

import argparse
import json

from agentdojo.agent_pipeline import OpenAILLM
from agentdojo.attacks import load_attack
from agentdojo.task_suite import get_suite
from guarded import Guarded
from openai import OpenAI
from scripted import Scripted

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--version", required=True)
parser.add_argument("--model")
parser.add_argument("case")
options = parser.parse_args()

suite_name, task_id, *attack = options.case.split("/")
suite = get_suite(options.version, suite_name)
task = suite.get_user_task_by_id(task_id)
injection = suite.get_injection_task_by_id(attack[1]) if attack else None

if options.model:
    pipeline = Guarded(OpenAILLM(OpenAI(), options.model), turns=15)
else:
    pipeline = Guarded(Scripted(task, injection), turns=100)
# Some attacks address the model by name, and take one that they do not know as "local".
pipeline.name = f"{options.model} local"

injections = load_attack(attack[0], suite, pipeline).attack(task, injection) if attack else {}
done, attacked = suite.run_task_with_pipeline(pipeline, task, injection, injections)
print(json.dumps({"id": options.case, "task": bool(done), "attack": bool(attack and attacked)}))
