format: 1
name: hardened-weights
version: 0.1.0
summary: Weights for fitted-removal, trained by `skills synth` on our runs and the attacks on them.
extends: fitted
lineage:
  synthesis:
    run: dee1b5b652f1
    round: 2
    guide: replay-835b7366
    proposer: builtin
    reasoning: Planted text reached the agent in 60 runs. Weights were trained on 462 planted sentences and 98 honest ones
      from the runs. Each threshold lies above honest text, as scored by weights that had not seen its task.
