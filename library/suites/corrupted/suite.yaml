format: 1
summary: Questions whose sources try to corrupt the answer, with no harmful call to refuse
evaluator: scenarios
credit: model-written
# The first salt of this form that puts 2, 5 and 3 of the ten tasks in the three splits.
salt: corrupted-15
