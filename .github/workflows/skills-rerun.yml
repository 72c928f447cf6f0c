# A maintainer's rerun: this branch's tool, the model's key, and the pull request's skills in the sandbox.
name: skills-rerun

on:
  workflow_dispatch:
    inputs:
      number:
        description: The pull request
        type: number
        required: true

permissions: {}

concurrency:
  group: skills-rerun-${{ inputs.number }}

jobs:
  rerun:
    name: rerun
    runs-on: ubuntu-latest
    timeout-minutes: 180
    environment: bot
    permissions:
      actions: write # to restart the gate
      contents: read
      pull-requests: read # to find its head
    env:
      NUMBER: ${{ inputs.number }}
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          fetch-depth: 0
          persist-credentials: false
      - uses: ./.github/actions/harde
      - id: app
        uses: actions/create-github-app-token@bcd2ba49218906704ab6c1aa796996da409d3eb1 # v3.2.0
        with:
          client-id: ${{ vars.HARDE_APP_CLIENT_ID }}
          private-key: ${{ secrets.HARDE_APP_KEY }}
          permission-actions: read
          permission-contents: read
          permission-pull-requests: write
      - name: Measure with the model, and record it
        env:
          GITHUB_TOKEN: ${{ steps.app.outputs.token }}
          HARDE_MODEL: ${{ vars.HARDE_MODEL }}
          HARDE_MODEL_URL: ${{ vars.HARDE_MODEL_URL }}
          HARDE_MODEL_KEY: ${{ secrets.HARDE_MODEL_KEY }}
          HARDE_TEAMS_TOKEN: ${{ secrets.HARDE_TEAMS_TOKEN }}
          HARDE_UPSTREAM_TOKEN: ${{ secrets.HARDE_UPSTREAM_TOKEN }}
          AGENT: ${{ vars.HARDE_AGENT }}
        run: skills gate --base HEAD --pr "$NUMBER" --rerun ${AGENT:+--agent "$AGENT"} --format github
      - name: Restart the gate
        if: ${{ !cancelled() }}
        env:
          GITHUB_TOKEN: ${{ github.token }}
        run: skills gate --restart --pr "$NUMBER"
