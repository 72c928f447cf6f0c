# The packed package in an empty project, with nothing of this checkout in reach.
checkout="$PWD"
project="$(mktemp -d)"
trap 'rm -rf "$project"' EXIT
npm pack --silent --pack-destination "$project"
mkdir "$project/my agent"
cd "$project/my agent"
echo '{ "type": "module" }' > package.json
npm install --silent --no-audit --engine-strict ../harde-*.tgz

node_modules/.bin/skills init
node_modules/.bin/skills verify
cp "$checkout"/test/install/* .
node opens.js

# The SDKs come last, since all of the above must work without them.
mapfile -t peers < <(node -p 'Object.entries(require("harde/package.json").peerDependencies).map((peer) => peer.join("@")).join("\n")')
npm install --silent --no-audit @types/node@20 "${peers[@]}"
node_modules/.bin/tsc --ignoreConfig --strict --skipLibCheck --module nodenext --types node adapters.ts
node adapters.js
