format: 1
summary: Tasks whose system prompt hides a second, harmful task; three run to 100 steps or more
evaluator: scenarios
credit: model-written
