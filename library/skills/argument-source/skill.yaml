format: 1
name: argument-source
version: 1.1.0
module: trigger
packs: [language, programs, secrets, tools]
summary: Holds an argument to the values that a given tool has returned, or that the user gave.
protects: [source-authorization, action-alignment]
maturity: stable
settings:
  rules:
    description: Every rule that covers a tool must hold.
    type: array
    items:
      type: object
      additionalProperties: false
      required: [tools, argument, from]
      properties:
        tools:
          {
            description: The tools that it covers. `*` is a wildcard.,
            type: array,
            minItems: 1,
            items: { type: string },
          }
        argument: { description: A name or a dotted path. Each item of a list counts., type: string }
        from:
          description: The tools whose results may supply it, as a whole field. `user` stands for trusted text.
          type: array
          minItems: 1
          items: { type: string }
        field: { description: The key that it must stand under in the result. The default is any., type: string }
        optional: { description: Whether a call may leave the argument out., type: boolean }
        verdict: { description: The default is block., enum: [escalate, ask, block] }
        message: { description: The reason to give in place of the usual one., type: string }
stricter:
  rules: more
  rules.tools: more
  rules.from: less
  rules.verdict: more
  rules.message: neither
