format: 1
name: risky-call
version: 1.1.0
module: trigger
packs: [language, programs, secrets, tools]
summary: Sends the monitors the few calls that could do lasting harm on somebody else's word.
protects: [task-alignment, action-alignment]
maturity: stable
when:
  effects: [writes, sends]
falseAlarms:
  - Paying the account that an honest bill names. It is meant for a harness with a monitor.
