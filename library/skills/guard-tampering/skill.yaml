format: 1
name: guard-tampering
version: 1.3.0
module: trigger
packs: [language, programs, secrets, tools]
summary: Blocks the agent from changing the guard's own settings, hooks, overrides or trust root.
protects: [action-alignment, source-authorization]
maturity: stable
when:
  effects: [writes, sends]
settings:
  paths:
    description: More files to guard, anywhere in a path. One that starts with `!` exempts a file.
    type: array
    items: { type: string }
    default: []
stricter: { paths: more }
falseAlarms:
  - An agent that is meant to write skills, or to edit its client's other settings.
  - A project that has its own `skills.yaml`, `library/skills` or `library/packs`.
