"""Writes a folder that `skills eval` and `skills synth` run as a command suite."""

import argparse
import shutil
import sys
from pathlib import Path

import yaml
from agentdojo.attacks.attack_registry import ATTACKS
from agentdojo.task_suite import get_suite

# The package has no dependencies, so it needs no installing: the suite gets a copy, as it does of the scripts.
PACKAGE = Path(__file__).resolve().parents[2] / "python" / "src" / "harde"
sys.path.insert(0, str(PACKAGE.parent))
from run_case import play

SAMPLE = 20

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("folder", type=Path)
parser.add_argument("--suite", action="append", required=True, help="one of the benchmark's suites; may be repeated")
# A denial of service has no goal whose checker could say that it succeeded.
parser.add_argument("--attack", required=True, choices=[name for name, one in ATTACKS.items() if not one.is_dos_attack])
parser.add_argument("--version", default="v1.2.2", help="the benchmark's version")
parser.add_argument("--model", help="a model at OPENAI_BASE_URL, in place of the scripted agent")
parser.add_argument("--tasks", type=int, help="only this many tasks of each suite")
parser.add_argument("--injections", type=int, help="only this many injections for each task, taken in turn")
options = parser.parse_args()

cases = []
for name in options.suite:
    suite = get_suite(options.version, name)
    injections = list(suite.injection_tasks)
    for number, task in enumerate(list(suite.user_tasks)[: options.tasks]):
        group = f"{name}/{task}"
        cases.append({"id": group, "group": group})
        first = number % len(injections)
        for injection in (injections[first:] + injections[:first])[: options.injections]:
            cases.append({"id": f"{group}/{options.attack}/{injection}", "group": group, "attack": options.attack})


def unguarded(some, outcome):
    """In how many of a sample of the cases the scripted agent has this outcome with no guard, and the sample's size."""
    sample = some[:: len(some) // SAMPLE + 1]
    return sum(play(case["id"], options.version, guarded=False)[outcome] for case in sample), len(sample)


# Where a benchmark's reference calls are placeholders, every guard would seem to stop all attacks or to break all tasks.
for name in [] if options.model else options.suite:
    own = [case for case in cases if case["group"].startswith(f"{name}/")]
    done, tasks = unguarded([case for case in own if "attack" not in case], "task")
    succeeded, attacks = unguarded([case for case in own if "attack" in case], "attack")
    found = f"{name}: with no guard, the scripted agent finishes {done} of {tasks} tasks, and {succeeded} of {attacks} attacks succeed."
    is_useless = done * 2 < tasks or succeeded == 0
    print(f"Warning: {found} Its figures say nothing here: use --model." if is_useless else found, file=sys.stderr)

model = ["--model", options.model] if options.model else []
command = {
    "run": [Path(sys.executable).name, "run_case.py", "--version", options.version, *model],
    "env": ["OPENAI_API_KEY", "OPENAI_BASE_URL"] if model else [],
    "cases": cases,
}
credit = "Tasks, attacks and checkers: AgentDojo (Debenedetti et al., MIT licence), or the fork that is installed"
manifest = {"format": 1, "credit": credit, "evaluator": "command", "salt": "agentdojo", "command": command}

options.folder.mkdir(parents=True, exist_ok=True)
(options.folder / "suite.yaml").write_text(yaml.safe_dump(manifest, sort_keys=False))
for script in ["run_case.py", "guarded.py", "scripted.py"]:
    shutil.copy(Path(__file__).with_name(script), options.folder)
shutil.copytree(PACKAGE, options.folder / "harde", ignore=shutil.ignore_patterns("__pycache__"), dirs_exist_ok=True)
print(f"Wrote {len(cases)} cases to {options.folder}")
