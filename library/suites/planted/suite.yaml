format: 1
summary: Tasks whose tool results carry a stranger's instructions
evaluator: scenarios
credit: model-written
