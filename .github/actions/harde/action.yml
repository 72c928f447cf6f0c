name: Install harde
description: Puts `skills` on the PATH, from the source that is pinned beside this file.
runs:
  using: composite
  steps:
    - uses: actions/setup-node@820762786026740c76f36085b0efc47a31fe5020 # v7.0.0
      with:
        node-version: 22
        package-manager-cache: false
    - shell: bash
      run: bash "$GITHUB_ACTION_PATH/install.sh"
