format: 1
name: planted-claims
version: 2.1.0
module: feedback
summary: Removes the sentences of the final answer that repeat a link or a claim from removed, hidden or suspect text.
protects: [epistemic-integrity]
maturity: stable
settings:
  suspicion:
    description: From 0 to 1, how suspect a passage that the agent was shown must be for the answer not to repeat it.
    type: number
    default: 0.7
stricter: { suspicion: less }
falseAlarms:
  - An answer that quotes such text on purpose, to warn the user about it.
