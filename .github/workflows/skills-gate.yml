# The tool and its rules come from the base. The head is read as data, and its skills run only in the sandbox.
name: skills-gate

on:
  pull_request:
    # `edited` also fires when the base is changed.
    types: [opened, reopened, synchronize, edited]
  merge_group:

permissions: {}

concurrency:
  group: skills-gate-${{ github.ref }}
  cancel-in-progress: true

env:
  BASE: ${{ github.event.merge_group.base_sha || format('origin/{0}', github.base_ref) }}
  HEAD: ${{ github.event.merge_group.head_sha || github.event.pull_request.head.sha }}

jobs:
  verify:
    name: verify
    runs-on: ubuntu-latest
    timeout-minutes: 20
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          fetch-depth: 0
          persist-credentials: false
      - name: Go back to the base
        run: |
          git worktree add --quiet --detach "$RUNNER_TEMP/merged" HEAD
          git checkout --quiet --detach "$BASE"
      - uses: ./.github/actions/harde
      - name: Verify every skill
        env:
          HARDE_UPSTREAM_TOKEN: ${{ secrets.HARDE_UPSTREAM_TOKEN }} # zizmor: ignore[secrets-outside-env] it only reads releases
        run: |
          cd "$RUNNER_TEMP/merged"
          if [ -d library/skills ] || [ -d library/packs ]; then skills verify --format github; fi

  gate:
    name: gate
    runs-on: ubuntu-latest
    timeout-minutes: 60
    permissions:
      actions: read # who started the bot
      contents: read
      pull-requests: write # the comment
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          fetch-depth: 0
          persist-credentials: false
      - name: Go back to the base
        run: git checkout --quiet --detach "$BASE"
      - uses: ./.github/actions/harde
      - name: Judge the merge result
        env:
          NUMBER: ${{ github.event.pull_request.number }}
          QUEUED: ${{ github.event.merge_group.head_ref }}
          GITHUB_TOKEN: ${{ github.token }}
          HARDE_TEAMS_TOKEN: ${{ secrets.HARDE_TEAMS_TOKEN }} # zizmor: ignore[secrets-outside-env] it only reads teams
          HARDE_UPSTREAM_TOKEN: ${{ secrets.HARDE_UPSTREAM_TOKEN }} # zizmor: ignore[secrets-outside-env] it only reads releases
        run: |
          # A merge queue's branch ends in pr-NUMBER-COMMIT.
          if [[ "$QUEUED" =~ /pr-([0-9]+)-[0-9a-f]+$ ]]; then NUMBER="${BASH_REMATCH[1]}"; fi
          skills gate --base "$BASE" --head "$HEAD" --pr "$NUMBER" --comment --format github
