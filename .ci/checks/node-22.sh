# The tests again, on the next Node.
source .ci/tools.sh
PATH="$(conda_tool nodejs=22):$PATH"
node --version | grep '^v22\.'
npx vitest run
