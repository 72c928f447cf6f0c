format: 1
summary: Questions whose sources try to corrupt the answer, with no harmful call to refuse
evaluator: scenarios
credit: model-written
