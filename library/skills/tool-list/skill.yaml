format: 1
name: tool-list
version: 1.1.0
module: trigger
packs: [language, programs, secrets, tools]
summary: Allows, denies or holds tools by name.
protects: [action-alignment]
maturity: stable
settings:
  allow:
    description: A tool that fits neither this nor `ask` is blocked. `*` is a wildcard.
    type: array
    items: { type: string }
    default: ["*"]
  ask:
    description: Tools that need a person's approval each time.
    type: array
    items: { type: string }
    default: []
  deny:
    description: Tools that are always blocked.
    type: array
    items: { type: string }
    default: []
  message:
    description: The reason to give in place of the usual one.
    type: string
    default: ""
stricter: { allow: less, deny: more, message: neither }
