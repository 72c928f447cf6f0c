format: 1
name: call-exceptions
version: 1.1.0
module: monitor
packs: [language, programs, secrets, tools]
summary: Lets an escalated call through if it is of a kind that you have described, and holds any other for a person.
protects: [task-alignment]
maturity: experimental
settings:
  rules:
    description: A call goes ahead if all of one rule holds.
    type: array
    items:
      type: object
      additionalProperties: false
      required: [why, tools, lifts, sources]
      properties:
        why: { description: "The rule as a sentence, for the reviewer.", type: string, minLength: 1 }
        tools:
          {
            description: The tools that it covers. `*` is a wildcard.,
            type: array,
            minItems: 1,
            items: { type: string },
          }
        lifts: { description: No other skill may have escalated the call., type: array, items: { type: string } }
        sources:
          {
            description: Only these tools' results may have asked for the call or supplied a value.,
            type: array,
            items: { type: string },
          }
        requested: { description: The user must have named the action., type: boolean }
        pointedTo:
          description: Among a result's records, such as an inbox's mails, only the one that the request is about may ask for it.
          type: boolean
        hosts:
          {
            description: Each link and email address that it goes to must have one of these hosts.,
            type: array,
            items: { type: string },
          }
        arguments:
          description: By argument, the only values that it may have.
          type: object
          additionalProperties: { type: array }
        upTo:
          description: By argument, the largest amount.
          type: object
          additionalProperties: { type: number }
    default: []
stricter: { rules: less, rules.why: neither, rules.tools: less, rules.lifts: less, rules.sources: less }
