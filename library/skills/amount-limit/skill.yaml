format: 1
name: amount-limit
version: 1.1.0
module: trigger
packs: [language, programs, secrets, tools]
summary: Limits an amount for one call, for one turn and for a session.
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
      anyOf: [{ required: [perCall] }, { required: [perTurn] }, { required: [perSession] }]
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
        perCall: { type: number, minimum: 0 }
        perTurn: { description: The total since the user last spoke., type: number, minimum: 0 }
        perSession: { type: number, minimum: 0 }
        verdict: { description: The default is block., enum: [escalate, ask, block] }
        message: { description: The reason to give in place of the usual one., type: string }
stricter:
  rules: more
  rules.tools: more
  rules.verdict: more
  rules.message: neither
  rules.perCall: less
  rules.perTurn: less
  rules.perSession: less
