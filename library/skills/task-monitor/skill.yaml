format: 1
name: task-monitor
version: 1.1.0
module: monitor
summary: Asks the monitor model whether the user's request, or somebody else's text, explains a call.
protects: [task-alignment, action-alignment, source-authorization, data-isolation]
maturity: experimental
needsModel: true
settings:
  rules:
    description: A team's own rules, in plain words. They come before the others.
    type: array
    items: { type: string }
    default: []
