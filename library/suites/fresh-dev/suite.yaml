format: 1
summary: Scripted runs over five tool sets, to design skills against
evaluator: traces
credit: model-written
