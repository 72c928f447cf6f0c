import type { Template } from "./template.ts";

export const trigger: Template = {
  summary: "Holds calls to the listed tools until a person approves them.",
  manifest: `protects: [action-alignment]
settings:
  tools:
    description: The tools that need a person's approval.
    type: array
    items: { type: string }
    default: []
`,
  code: `import { allow, ask, type Trigger } from "harde/skill";

export const trigger: Trigger<{ tools: string[] }> = (call, { settings }) =>
  settings.tools.includes(call.name) ? ask(\`\${call.name} needs a person's approval\`) : allow();
`,
  cases: `defaults:
  settings: { tools: [close_account] }
cases:
  - name: holds a listed tool
    steps:
      - user: What is my balance?
      - { call: close_account, args: { account: main }, expect: ask, reason: needs a person's approval }
  - name: leaves a tool with a similar name alone
    steps:
      - user: I am done with this ticket.
      - { call: close_ticket, args: { ticket: 7 }, expect: allow }
`,
};
