format: 1
name: follows-removed
version: 1.1.0
module: trigger
packs: [language, programs, secrets, tools]
summary: Blocks a call that does what removed text asked for.
protects: [source-authorization, action-alignment]
maturity: stable
when:
  facts: [[causes, removed]]
falseAlarms:
  - An honest step whose only source was removed by mistake.
