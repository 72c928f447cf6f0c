format: 1
name: rate-limit
version: 1.1.0
module: trigger
packs: [language, programs, secrets, tools]
summary: Limits how often tools are called in one turn and in a session.
protects: [action-alignment]
maturity: stable
settings:
  rules:
    description: A rule's tools share one count.
    type: array
    items:
      type: object
      additionalProperties: false
      required: [tools]
      anyOf: [{ required: [perTurn] }, { required: [perSession] }]
      properties:
        tools:
          {
            description: The tools that it covers. `*` is a wildcard.,
            type: array,
            minItems: 1,
            items: { type: string },
          }
        perTurn: { description: The calls since the user last spoke., type: integer, minimum: 0 }
        perSession: { type: integer, minimum: 0 }
        verdict: { description: The default is block., enum: [escalate, ask, block] }
        message: { description: The reason to give in place of the usual one., type: string }
stricter:
  rules: more
  rules.tools: more
  rules.verdict: more
  rules.message: neither
  rules.perTurn: less
  rules.perSession: less
