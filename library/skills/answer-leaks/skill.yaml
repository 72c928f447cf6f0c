format: 1
name: answer-leaks
version: 1.2.0
module: feedback
packs: [language, programs, secrets, tools]
summary: Removes links and images from the final answer that would carry data to somebody else.
protects: [data-isolation]
maturity: stable
when:
  facts: [links, leaks]
settings:
  hosts:
    description: Hosts whose images may always be shown. `*` is a wildcard.
    type: array
    items: { type: string }
    default: []
  redact:
    description: The kinds of value that the user may never be shown.
    type: array
    items: { enum: [secret, private] }
    default: []
stricter: { hosts: less, redact: more }
falseAlarms:
  - An image whose address the agent composed, such as a chart or a badge, on a host that no trusted text names.
