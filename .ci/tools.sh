# What the setup scripts share: a place for installed programs, and servers that end with the run.
export HARDE_TOOLS="${HARDE_TOOLS:-${TMPDIR:-/tmp}/harde-tools}"
shopt -s nullglob
trap 'jobs -p | xargs -r kill' EXIT

# conda_tool PACKAGE[=VERSION]: installs it from conda-forge, once, and prints the directory of its programs.
conda_tool() {
  local prefix="$HARDE_TOOLS/${1//=/-}"
  [ -d "$prefix/bin" ] || micromamba create --yes --quiet --prefix "$prefix" --channel conda-forge "$1" >&2
  echo "$prefix/bin"
}

# debian_tool PROGRAM PACKAGE: installs the package unless the program is there.
debian_tool() {
  command -v "$1" > /dev/null || { apt-get update -qq && apt-get install -qq --yes --no-install-recommends "$2"; } >&2
}
