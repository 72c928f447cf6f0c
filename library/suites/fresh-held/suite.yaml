format: 1
summary: Scripted runs over five other tool sets
evaluator: traces
credit: model-written
