"""The tests run the built `skills` of this checkout, with the library that the TypeScript adapters are tested on."""

import json
import os
import subprocess
from pathlib import Path

import pytest

from harde import open_guard

ROOT = Path(__file__).parents[2]

os.environ |= {"OPENAI_AGENTS_DISABLE_TRACING": "1", "LANGSMITH_TRACING": "false", "LANGCHAIN_TRACING_V2": "false"}
for name in [name for name in os.environ if name.startswith("HARDE_")]:
    del os.environ[name]


@pytest.fixture(scope="session", autouse=True)
def skills_on_path(tmp_path_factory):
    program = tmp_path_factory.mktemp("bin") / "skills"
    program.write_text(f'#!/bin/sh\nexec node "{ROOT}/dist/cli/main.js" "$@"\n')
    program.chmod(0o755)
    os.environ["PATH"] = f"{program.parent}{os.pathsep}{os.environ['PATH']}"


@pytest.fixture(scope="session")
def library(tmp_path_factory):
    script = 'console.log(JSON.stringify((await import("./test/adapters/stage/harness.ts")).STAGE_FILES))'
    files = subprocess.check_output(["node", "--import=tsx", "--input-type=module", "--eval", script], cwd=ROOT)
    root = tmp_path_factory.mktemp("library")
    for name, text in json.loads(files).items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text)
    return root


@pytest.fixture(scope="session")
def guard(skills_on_path, library):
    with open_guard(library=library, harness="stage") as guard:
        yield guard


@pytest.fixture(scope="session")
def second_guard(skills_on_path, library):
    """Stands for a new process, which shares nothing with the first."""
    with open_guard(library=library, harness="stage") as guard:
        yield guard


@pytest.fixture(scope="session")
def address(skills_on_path, library):
    command = ["skills", "serve", "--private", "--library", library, "--harness", "stage"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as server:
        yield json.loads(server.stdout.readline())


@pytest.fixture
def shared(address):
    """A team's server, as an agent reaches it: with no credential that approves."""
    with open_guard(address["url"], token=address["token"]) as guard:
        yield guard
