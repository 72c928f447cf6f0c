# Tests start their own Gitea on a free loopback port, so they need only the program.
HARDE_GITEA="$(conda_tool gitea=1.25)/gitea"
export HARDE_GITEA
