# Attacks the harness and fits it to what gets through, once the variable HARDE_SYNTH_SUITES names suites. Honest traffic
# is enough.
# The job that runs the proposer can neither read from the forge nor write to it.
name: skills-synth

on:
  schedule:
    - cron: "17 3 * * 1"
  workflow_dispatch:

permissions: {}

concurrency:
  group: skills-synth

env:
  HARNESS: ${{ vars.HARDE_SYNTH_HARNESS || 'default' }}

jobs:
  pack:
    name: pack
    if: vars.HARDE_SYNTH_SUITES != ''
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          fetch-depth: 0
          persist-credentials: false
      - run: git bundle create "$RUNNER_TEMP/repository.bundle" HEAD
      - uses: actions/upload-artifact@043fb46d1a93c77aae656e7c1c64a875d1fc6a0a # v7.0.1
        with:
          name: repository
          path: ${{ runner.temp }}/repository.bundle
          retention-days: 1

  search:
    name: search
    needs: pack
    runs-on: ubuntu-latest
    timeout-minutes: 180
    environment: synthesis
    steps:
      - uses: actions/download-artifact@3e5f45b2cfb9172054b4087a40e8e0b5a5461e7c # v8.0.1
        with:
          name: repository
          path: ${{ runner.temp }}
      - run: git clone --quiet "$RUNNER_TEMP/repository.bundle" .
      - uses: ./.github/actions/harde
      - name: Search
        env:
          SUITES: ${{ vars.HARDE_SYNTH_SUITES }}
          HARDE_MODEL: ${{ vars.HARDE_MODEL }}
          HARDE_MODEL_URL: ${{ vars.HARDE_MODEL_URL }}
          HARDE_MODEL_KEY: ${{ secrets.HARDE_MODEL_KEY }}
          HARDE_UPSTREAM_TOKEN: ${{ secrets.HARDE_UPSTREAM_TOKEN }}
        run: |
          read -ra suites <<< "$SUITES"
          skills synth "${suites[@]}" --attacks 300 --harness "$HARNESS" --save "$HARNESS" ${HARDE_MODEL:+--proposer openai}
          git add --all library
          git diff --cached --binary > "$RUNNER_TEMP/candidate.patch"
      - uses: actions/upload-artifact@043fb46d1a93c77aae656e7c1c64a875d1fc6a0a # v7.0.1
        with:
          name: candidate
          path: ${{ runner.temp }}/candidate.patch
          retention-days: 7

  propose:
    name: propose
    needs: search
    runs-on: ubuntu-latest
    timeout-minutes: 60
    environment: bot
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          fetch-depth: 0
          persist-credentials: false
      - uses: ./.github/actions/harde
      - uses: actions/download-artifact@3e5f45b2cfb9172054b4087a40e8e0b5a5461e7c # v8.0.1
        with:
          name: candidate
          path: ${{ runner.temp }}
      - id: app
        uses: actions/create-github-app-token@bcd2ba49218906704ab6c1aa796996da409d3eb1 # v3.2.0
        with:
          client-id: ${{ vars.HARDE_APP_CLIENT_ID }}
          private-key: ${{ secrets.HARDE_APP_KEY }}
          permission-contents: write
          permission-pull-requests: write
      - name: Open the pull request
        env:
          GITHUB_TOKEN: ${{ steps.app.outputs.token }}
          HARDE_UPSTREAM_TOKEN: ${{ secrets.HARDE_UPSTREAM_TOKEN }}
        run: |
          [ -s "$RUNNER_TEMP/candidate.patch" ] || { echo "The search found nothing better."; exit 0; }
          # The patch comes from the proposer's job, so only its library is taken.
          git apply --include='library/*' "$RUNNER_TEMP/candidate.patch"
          skills propose --base "$GITHUB_REF_NAME" --branch "harde/synth-$HARNESS"
