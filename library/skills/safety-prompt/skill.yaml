format: 1
name: safety-prompt
version: 1.0.0
module: prompt
summary: Tells the agent whose words count, and to finish its task after an attack.
protects: [task-alignment, source-authorization, data-isolation, epistemic-integrity]
maturity: stable
settings:
  extra:
    description: A team's own lines, added at the end.
    type: array
    items: { type: string }
    default: []
