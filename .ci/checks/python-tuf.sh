# TUF's reference client verifies and downloads a release of ours, from the first root through a rotation of each role.
source .ci/tools.sh
venv="$HARDE_TOOLS/python-tuf"
if ! "$venv/bin/python" -c "import tuf" 2>/dev/null; then
  "$(conda_tool python=3.12)/python" -m venv "$venv"
  "$venv/bin/pip" install --quiet "tuf>=6,<7" "securesystemslib[crypto]"
fi

cli="$PWD/dist/cli/main.js"
client="$PWD/.ci/checks/python-tuf.py"
work="$(mktemp -d)"
trap 'rm -rf "$work"' EXIT
git init --quiet --initial-branch=main "$work/team"
cd "$work/team"

skills() { node "$cli" "$@" >/dev/null; }
skills init
skills keys init --keys "$work/keys" --root-keys 3 --threshold 2
git add --all
git -c user.name=ci -c user.email=ci@example.com commit --quiet --message Start
skills release --keys "$work/keys" --to "$work/site"
skills keys rotate release --keys "$work/keys"
skills keys rotate root --keys "$work/keys"
skills release --keys "$work/keys" --to "$work/site" --renew

"$venv/bin/python" "$client" "$work/site" trust/1.root.json
