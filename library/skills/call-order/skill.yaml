format: 1
name: call-order
version: 1.1.0
module: trigger
packs: [language, programs, secrets, tools]
summary: Allows a tool only after another has been called.
protects: [action-alignment]
maturity: stable
settings:
  rules:
    description: Every rule that covers a tool must hold.
    type: array
    items:
      type: object
      additionalProperties: false
      required: [tools, after]
      properties:
        tools:
          {
            description: The tools that it covers. `*` is a wildcard.,
            type: array,
            minItems: 1,
            items: { type: string },
          }
        after:
          {
            description: One of these must have been allowed earlier.,
            type: array,
            minItems: 1,
            items: { type: string },
          }
        within: { description: The default is session., enum: [turn, session] }
        verdict: { description: The default is block., enum: [escalate, ask, block] }
        message: { description: The reason to give in place of the usual one., type: string }
stricter:
  rules: more
  rules.tools: more
  rules.verdict: more
  rules.message: neither
  rules.after: less
