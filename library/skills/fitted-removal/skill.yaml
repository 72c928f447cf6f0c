format: 1
name: fitted-removal
version: 2.0.0
module: feedback
packs: [language, programs, secrets, tools, planted-text, fitted]
summary: Removes the passages that the detector takes for planted, once weights fitted to your own traffic have corrected it.
protects: [source-authorization, task-alignment]
maturity: experimental
when:
  facts: [[passages, detector.json, { threshold: 0, adjust: fitted.json }]]
settings:
  threshold:
    description: The corrected log-odds from which a passage is removed.
    type: number
    minimum: 0
    default: 6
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
