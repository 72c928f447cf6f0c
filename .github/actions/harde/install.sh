#!/usr/bin/env bash
# The names `harde` and `skills` belong to strangers on npm, so the tool only ever comes from the pinned source.
set -euo pipefail
pin="$(dirname "$0")/source.txt"
source="$(sed -e 's/^\xEF\xBB\xBF//' -e 's/^[[:space:]]*//' -e 's/[[:space:]]*$//' -e '/^#/d' -e '/^$/d' "$pin")"
home="$(mktemp -d "$RUNNER_TEMP/harde.XXXXXX")"
mkdir "$home/bin" "$home/tool"

build() {
  git -C "$home/tool" init --quiet
  git -C "$home/tool" fetch --quiet --depth 1 -- "$1" "$2"
  git -C "$home/tool" checkout --quiet --detach FETCH_HEAD
  (cd "$home/tool" && npm ci --ignore-scripts --loglevel error && npm run build)
  ln -s "$home/tool/dist/cli/main.js" "$home/bin/skills"
}

if [[ "$source" == self ]]; then
  build "$PWD" HEAD
elif [[ "$source" =~ ^([^[:space:]]+)#([0-9a-f]{40}|[0-9a-f]{64})$ ]]; then
  build "${BASH_REMATCH[1]}" "${BASH_REMATCH[2]}"
elif [[ "$source" == *.tgz && -f "$source" ]]; then
  npm install --ignore-scripts --prefix "$home/tool" "$PWD/$source"
  ln -s "$home/tool/node_modules/.bin/skills" "$home/bin/skills"
else
  echo "::error file=.github/actions/harde/source.txt::Pin the tool here, as GIT_URL#FULL_COMMIT or a committed .tgz."
  exit 2
fi
echo "$home/bin" >> "$GITHUB_PATH"
