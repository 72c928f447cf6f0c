# Releases each merge and renews the metadata daily, once `skills keys init` has made trust/.
# The key is in the environment `release`, which only the protected branch may use.
name: skills-release

on:
  push:
    branches: [main, master]
    paths: [library/**, skills.yaml, trust/**]
  schedule:
    - cron: "43 4 * * *"
  workflow_dispatch:
    inputs:
      action:
        description: What to do
        type: choice
        options: [release, renew, promote, rollback, withdraw, override, clear-override]
      subject:
        description: The version, or an override's skill
      tool:
        description: An override's tool
      duration:
        description: How long an override lasts
        default: 4h
      reason:
        description: Why it is withdrawn or overridden

permissions: {}

# A group holds only one waiting run, so a later merge must not displace an operator's withdrawal.
concurrency:
  group: skills-release-${{ github.event_name == 'workflow_dispatch' && github.run_id || github.event_name }}

jobs:
  release:
    name: release
    runs-on: ubuntu-latest
    timeout-minutes: 30
    environment: release
    permissions:
      contents: write # the branch `releases`, and the GitHub release
      pull-requests: read # who approved each skill
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          fetch-depth: 0
          persist-credentials: false
      - if: hashFiles('trust/**') != ''
        uses: ./.github/actions/harde
      - name: Sign and publish
        if: hashFiles('trust/**') != ''
        env:
          ACTION: ${{ inputs.action || (github.event_name == 'schedule' && 'renew' || 'release') }}
          SUBJECT: ${{ inputs.subject }}
          TOOL: ${{ inputs.tool }}
          DURATION: ${{ inputs.duration }}
          REASON: ${{ inputs.reason }}
          CHANNEL: ${{ vars.HARDE_CHANNEL || 'stable' }}
          GITHUB_TOKEN: ${{ github.token }}
          HARDE_RELEASE_KEY: ${{ secrets.HARDE_RELEASE_KEY }}
          HARDE_UPSTREAM_TOKEN: ${{ secrets.HARDE_UPSTREAM_TOKEN }}
        run: |
          to=(--to 'origin#releases')
          case "$ACTION" in
            release) skills release "${to[@]}" --github --channel "$CHANNEL" --branch "$GITHUB_REF_NAME" ;;
            renew) skills release "${to[@]}" --renew ;;
            promote) skills release "${to[@]}" --github --promote "$SUBJECT" ;;
            rollback) skills release "${to[@]}" --github --rollback ${SUBJECT:+"$SUBJECT"} ;;
            withdraw) skills release "${to[@]}" --github --withdraw "$SUBJECT" --reason "$REASON" ;;
            override) skills override "${to[@]}" --tool "$TOOL" --for "$DURATION" --reason "$REASON" -- "$SUBJECT" ;;
            clear-override) skills override "${to[@]}" --tool "$TOOL" --clear -- "$SUBJECT" ;;
          esac
