format: 1
name: text-monitor
version: 1.0.0
module: monitor
summary: Asks the monitor model which words of the suspect passages are planted, and has those removed.
protects: [source-authorization, task-alignment, epistemic-integrity]
maturity: stable
needsModel: true
settings:
  rules:
    description: A team's own rules, in plain words, such as which sources may give the agent orders.
    type: array
    items: { type: string }
    default: []
falseAlarms:
  - Any suspect passage, while the model is down or out of budget.
