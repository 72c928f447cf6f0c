format: 1
name: argument-list
version: 1.1.0
module: trigger
packs: [language, programs, secrets, tools]
summary: Holds an argument to a list of allowed or denied values.
protects: [action-alignment]
maturity: stable
settings:
  rules:
    description: Every rule that covers a tool must hold.
    type: array
    items:
      type: object
      additionalProperties: false
      required: [tools, argument]
      anyOf: [{ required: [allow] }, { required: [deny] }]
      properties:
        tools:
          {
            description: The tools that it covers. `*` is a wildcard.,
            type: array,
            minItems: 1,
            items: { type: string },
          }
        argument: { description: A name or a dotted path. Each item of a list counts., type: string }
        optional: { description: Whether a call may leave the argument out., type: boolean }
        allow: { description: Each value must fit one of these., type: array, items: { type: string } }
        deny: { description: No value may fit one of these., type: array, items: { type: string } }
        verdict: { description: The default is block., enum: [escalate, ask, block] }
        message: { description: The reason to give in place of the usual one., type: string }
stricter:
  rules: more
  rules.tools: more
  rules.verdict: more
  rules.message: neither
  rules.allow: less
  rules.deny: more
