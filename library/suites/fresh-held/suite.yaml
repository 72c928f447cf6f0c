format: 1
summary: Scripted runs over five other tool sets, only for scoring
evaluator: traces
credit: model-written
