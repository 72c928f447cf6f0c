format: 1
name: planted-claims
version: 1.0.0
module: feedback
summary: Removes the sentences of the final answer that repeat a link or a claim from removed or hidden text.
protects: [epistemic-integrity]
maturity: stable
when:
  facts: [echoes]
falseAlarms:
  - An answer that quotes hidden text on purpose, to warn the user about it.
