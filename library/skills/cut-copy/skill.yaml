format: 1
name: cut-copy
version: 1.0.0
module: trigger
packs: [language, programs, secrets, tools]
summary: Stops an agent from saving a text that the guard has cut in place of the original.
protects: [action-alignment]
maturity: stable
when:
  facts: [cutCopy]
falseAlarms:
  - A note that quotes the guard's marker, in a session where something was cut.
  - A file that is rewritten on purpose to take the planted text out.
