# The Python package: its lint and types, then its built wheel against the real SDKs and this checkout's `skills`.
source .ci/tools.sh
venv="$HARDE_TOOLS/python-sdks"
[ -d "$venv" ] || "$(conda_tool python=3.12)/python" -m venv "$venv"
export PATH="$venv/bin:$PATH"
work="$(mktemp -d)"
trap 'rm -rf "$work"' EXIT

cd python
pip install --quiet --requirement requirements-ci.txt
ruff check
ruff format --check
mypy
python -m build --quiet --wheel --outdir "$work"
pip install --quiet --no-deps --target "$work/installed" "$work"/harde-*.whl
PYTHONPATH="$work/installed" pytest --quiet
