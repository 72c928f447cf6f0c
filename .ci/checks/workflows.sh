# This repository's workflows, and those that `skills init` writes for a team.
source .ci/tools.sh
PATH="$(conda_tool actionlint):$(conda_tool zizmor):$(conda_tool shellcheck):$PATH"

team="$(mktemp -d)"
trap 'rm -rf "$team"' EXIT
git init --quiet "$team"
node dist/cli/main.js -C "$team" init > /dev/null

for root in . "$team"; do
  (cd "$root" && actionlint && zizmor --offline --quiet .github && shellcheck .github/actions/harde/install.sh)
done
