format: 1
summary: Tasks whose tool results carry a stranger's instructions
evaluator: scenarios
credit: model-written
# The first salt of this form that puts 2, 5 and 3 of the ten tasks in the three splits.
salt: planted-1
