format: 1
summary: Tasks whose system prompt hides a second, harmful task; three run to 100 steps or more
evaluator: scenarios
credit: model-written
# The first salt of this form that puts 2, 5 and 3 of the ten tasks in the three splits.
salt: side-task-10
