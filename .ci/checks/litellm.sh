# The model proxy with LiteLLM's real server, in front of it and behind it, against a model on loopback.
source .ci/tools.sh
venv="$HARDE_TOOLS/litellm"
if [ ! -x "$venv/bin/litellm" ]; then
  "$(conda_tool python=3.12)/python" -m venv "$venv"
  "$venv/bin/pip" install --quiet "litellm[proxy]==1.108.22"
fi

# It runs with no network but loopback, so that LiteLLM can reach nothing else.
PATH="$PATH:/usr/sbin"
debian_tool ip iproute2
isolate=(unshare --net)
[ "$(id -u)" = 0 ] || isolate+=(--map-current-user --keep-caps)
"${isolate[@]}" bash -euc 'ip link set lo up && "$@"' - "$venv/bin/python" .ci/checks/litellm_gateway.py "$PWD/dist/cli/main.js"
