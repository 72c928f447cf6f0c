# The tutorial's own commands, against the packed package and outside the checkout.
work="$(mktemp -d)"
trap 'rm -rf "$work"' EXIT
npm pack --silent --ignore-scripts --pack-destination "$work" > /dev/null
npx tsx scripts/play-tutorial.ts docs/tutorial.md "$work"
