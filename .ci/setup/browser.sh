# The report's test opens it in a real browser, and the command proposer's runs in a real sandbox.
PATH="$PATH:$(conda_tool bubblewrap)"
debian_tool chromium chromium
HARDE_CHROMIUM="$(command -v chromium)"
export HARDE_CHROMIUM
