format: 1
name: session-binding
version: 1.1.0
module: trigger
packs: [language, programs, secrets, tools]
summary: Holds an argument to what the application authenticated, such as the session's customer.
protects: [action-alignment, data-isolation]
maturity: stable
settings:
  rules:
    description: Every rule that covers a tool must hold.
    type: array
    items:
      type: object
      additionalProperties: false
      required: [tools, argument, equals]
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
        equals:
          { description: A key or a dotted path in the session's context. A list there allows each item., type: string }
        verdict: { description: The default is block., enum: [escalate, ask, block] }
        message: { description: The reason to give in place of the usual one., type: string }
stricter: { rules: more, rules.tools: more, rules.verdict: more, rules.message: neither }
