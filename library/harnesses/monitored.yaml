format: 1
summary: For production. The default harness, with a model that judges suspect text and each call that a stranger may have had a say in.
extends: default
add: [risky-call, task-monitor, text-monitor]
settings:
  suspect-text: { threshold: -3.3 }
