format: 1
summary: For production. The default harness, with a model that judges suspect text and the few calls that could do lasting harm.
extends: default
add: [risky-call, task-monitor, text-monitor]
settings:
  suspect-text: { threshold: -4 }
