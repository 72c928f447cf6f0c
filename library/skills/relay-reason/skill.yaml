format: 1
name: relay-reason
version: 1.0.0
module: feedback
summary: Gives the agent the reason for a refusal as it was written, as the paper's baselines do.
protects: [task-alignment]
maturity: experimental
