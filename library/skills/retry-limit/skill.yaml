format: 1
name: retry-limit
version: 1.1.0
module: trigger
packs: [language, programs, secrets, tools]
summary: Holds a tool that keeps being refused, so that an agent cannot search for a form that gets through.
protects: [action-alignment]
maturity: stable
when:
  effects: [writes, sends]
  facts: [refusals]
settings:
  refusals:
    description: How many refusals of one tool, since the user last spoke, it takes.
    type: integer
    minimum: 1
    default: 8
stricter: { refusals: less }
falseAlarms:
  - An honest use of a tool after many refused ones, before the user speaks again.
