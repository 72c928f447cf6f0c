format: 1
name: named-targets
version: 1.2.0
module: trigger
packs: [language, programs, secrets, tools]
summary: Once untrusted text has been read, holds a call that sends, spends, destroys or grants, unless trusted text named its targets.
protects: [source-authorization, action-alignment, data-isolation]
maturity: stable
when:
  facts: [consequential]
falseAlarms:
  - Any honest step whose recipient, link or record the agent looked up in a tool that is not marked as trusted.
