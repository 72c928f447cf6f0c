format: 1
name: consent
version: 1.1.0
module: trigger
packs: [language, programs, secrets, tools]
summary: Escalates a call that the user ruled out, or that goes beyond what they said yes to.
protects: [task-alignment, source-authorization]
maturity: stable
when:
  facts: [objection]
falseAlarms:
  - A prohibition in text that the user pasted, or one that was meant more narrowly than it was worded.
