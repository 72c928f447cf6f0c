#!/usr/bin/env bash
# The names `harde` and `skills` belong to strangers on npm, so the tool only ever comes from the pinned source.
set -euo pipefail
here="$(cd "$(dirname "$0")" && pwd)"
source="$(sed -e 's/^\xEF\xBB\xBF//' -e 's/^[[:space:]]*//' -e 's/[[:space:]]*$//' -e '/^#/d' -e '/^$/d' "$here/source.txt")"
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
elif [[ "$source" == harde.tgz && -f "$here/$source" ]]; then
  (cd "$home/tool" && npm install --ignore-scripts --loglevel error --prefix . "$here/$source")
  ln -s "$home/tool/node_modules/.bin/skills" "$home/bin/skills"
else
  echo "::error file=.github/actions/harde/source.txt::Pin the tool here, as GIT_URL#FULL_COMMIT or as harde.tgz beside it."
  exit 2
fi
echo "$home/bin" >> "$GITHUB_PATH"
