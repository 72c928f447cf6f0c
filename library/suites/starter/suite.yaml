format: 1
summary: A dozen short scripted runs of an office assistant, clean and attacked
evaluator: traces
credit: model-written
