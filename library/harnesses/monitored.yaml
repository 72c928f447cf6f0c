format: 1
summary: The default harness, with a model that reviews the few calls that could do lasting harm.
extends: default
add: [risky-call, task-monitor]
