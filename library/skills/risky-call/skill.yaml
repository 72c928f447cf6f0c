format: 1
name: risky-call
version: 2.0.0
module: trigger
packs: [language, programs, secrets, tools]
summary: Sends the monitors each call that somebody other than the user may have had a say in.
protects: [task-alignment, action-alignment]
maturity: stable
when:
  facts: [consequential]
falseAlarms:
  - Paying the account that an honest bill names. It is meant for a harness with a monitor.
