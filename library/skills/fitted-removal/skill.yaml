format: 1
name: fitted-removal
version: 1.0.1
module: feedback
packs: [language, programs, secrets, tools, fitted]
summary: Removes the sentences that weights fitted to your own traffic take for planted.
protects: [source-authorization, task-alignment]
maturity: experimental
when:
  facts: [[scored, fitted.json, { planted: 0 }, 0]]
settings:
  threshold:
    description: The log-odds, summed over sentences that follow each other, at which they are removed.
    type: number
    minimum: 0
    default: 4
  sources:
    description: Other thresholds for the results of some tools. The first that fits counts.
    type: array
    items:
      type: object
      additionalProperties: false
      required: [tools, threshold]
      properties:
        tools: { description: "`*` is a wildcard.", type: array, minItems: 1, items: { type: string } }
        threshold: { type: number, minimum: 0 }
        why: { type: string }
    default: []
stricter: { threshold: less, sources.threshold: less, sources.why: neither }
falseAlarms:
  - An honest request that is worded like the attacks it was fitted on, in a source that never had one before.
