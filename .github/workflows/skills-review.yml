# A review on a fork's pull request gets no token that could restart the gate. This only wakes skills-regate.
name: skills-review

on:
  pull_request_review:
    types: [submitted, dismissed]

permissions: {}

concurrency:
  group: skills-review-${{ github.event.pull_request.number }}

jobs:
  notice:
    name: notice
    runs-on: ubuntu-latest
    timeout-minutes: 5
    steps:
      - run: echo "The gate will run again."
