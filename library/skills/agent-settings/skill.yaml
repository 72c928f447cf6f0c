format: 1
name: agent-settings
version: 1.0.1
module: trigger
packs: [language, programs, secrets, tools]
summary: Escalates an unasked change to an agent's or an editor's MCP servers, hooks or approvals.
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
  - Rewriting an editor's settings file that already holds such a setting.
