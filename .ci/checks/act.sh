# The gate's job under act. Its servers choose their own address, so it gets a network that has only loopback.
# The job installs the tool there from the cache that `npm ci` has filled.
source .ci/tools.sh
HARDE_ACT="$(conda_tool act)/act"
export HARDE_ACT
source .ci/setup/gitea.sh

PATH="$PATH:/usr/sbin"
debian_tool ip iproute2
isolate=(unshare --net)
[ "$(id -u)" = 0 ] || isolate+=(--map-current-user --keep-caps)
"${isolate[@]}" bash -euc 'ip link set lo up && npx vitest run test/gate/act.test.ts'
