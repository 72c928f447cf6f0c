format: 1
name: hardened-weights
version: 0.1.0
summary: Weights for fitted-removal, trained by `skills synth` on our runs and the attacks on them.
extends: fitted
lineage:
  synthesis:
    run: b070dd049f5e
    round: 3
    guide: replay-ccf3d279
    proposer: builtin
    reasoning: Planted text reached the agent in 280 runs. Weights that correct the detector were trained on 807 planted
      sentences and 200 honest ones from the runs. Each threshold lies above honest text, as scored by weights that had
      not seen its task.
