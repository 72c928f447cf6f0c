# harde-guard alone in an empty project: small, with no install script, and enough to guard an agent.
checkout="$PWD"
work="$(mktemp -d)"
trap 'rm -rf "$work"' EXIT
npm run --silent --ignore-scripts pack-guard -- "$work"

skills() { node "$checkout/dist/cli/main.js" "$@" > /dev/null; }
export GIT_{AUTHOR,COMMITTER}_NAME=test GIT_{AUTHOR,COMMITTER}_EMAIL=test@example.com
git init --quiet --bare "$work/releases.git"
git init --quiet --initial-branch=main "$work/team"
cd "$work/team"
skills init
skills keys init --keys ../keys
git add --all && git commit --quiet --message "Start"
skills release --keys ../keys --to "$work/releases.git#releases"

mkdir "$work/my agent"
cd "$work/my agent"
echo '{ "type": "module" }' > package.json
npm install --silent --no-audit --engine-strict ../harde-guard-*.tgz
cp "$checkout"/test/install/* ../team/trust/root.json .
node footprint.js
sed -i 's|from "harde|&-guard|' opens.js adapters.ts
cp -r ../team/{skills.yaml,library} .
node opens.js

# The SDKs come last, since all of the above must work without them.
mapfile -t peers < <(node -p 'Object.entries(require("harde-guard/package.json").peerDependencies).map((peer) => peer.join("@")).join("\n")')
npm install --silent --no-audit @types/node@20 "${peers[@]}"
"$checkout/node_modules/.bin/tsc" --ignoreConfig --strict --skipLibCheck --module nodenext --types node adapters.ts
node adapters.js
node follows.js "$work/releases.git#releases" bash -c 'cd ../team &&
  printf "extends: none\n" > library/harnesses/default.yaml && git commit --quiet --all --message "Guard nothing" &&
  node "$0/dist/cli/main.js" release --keys ../keys --to "$1/releases.git#releases"' "$checkout" "$work"
