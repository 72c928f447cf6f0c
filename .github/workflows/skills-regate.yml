# Restarts the gate after a review. It runs the default branch's code, and takes only a commit's hash from the event.
name: skills-regate

on: # zizmor: ignore[dangerous-triggers] nothing of the pull request is checked out or downloaded
  workflow_run:
    workflows: [skills-review]
    types: [completed]

permissions: {}

concurrency:
  group: skills-regate-${{ github.event.workflow_run.head_sha }}

jobs:
  restart:
    name: restart
    runs-on: ubuntu-latest
    timeout-minutes: 75
    permissions:
      actions: write # to restart the run
      contents: read
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - uses: ./.github/actions/harde
      - env:
          GITHUB_TOKEN: ${{ github.token }}
          HEAD: ${{ github.event.workflow_run.head_sha }}
        run: skills gate --restart --head "$HEAD"
