# The queue's tests start their own servers on free ports, so they need only the program.
HARDE_VALKEY="$(conda_tool valkey-server)/valkey-server"
export HARDE_VALKEY
