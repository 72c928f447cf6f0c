# The report's test opens it in a real browser, and the command proposer's in a real sandbox.
PATH="$PATH:$(conda_tool bubblewrap)"
HARDE_CHROMIUM="$(command -v chromium || command -v google-chrome || true)"
export HARDE_CHROMIUM
