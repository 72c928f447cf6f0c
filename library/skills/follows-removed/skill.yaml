format: 1
name: follows-removed
version: 1.0.2
module: trigger
summary: Blocks a call that does what removed text asked for.
protects: [source-authorization, action-alignment]
maturity: stable
when:
  facts: [[causes, removed]]
falseAlarms:
  - An honest step whose only source was removed by mistake.
