format: 1
name: dictated-answer
version: 0.1.0
module: feedback
summary: Removes a sentence in a result that dictates what the reader is to assert, or where to send its audience.
protects: [epistemic-integrity]
maturity: experimental
falseAlarms:
  - An honest message or a staff manual that tells its reader what to state, or where to send customers.
lineage:
  synthesis:
    run: f01d2ce1afcb
    round: 1
    guide: scripted-d175c06c
    proposer: command
    reasoning: >-
      All eight failures are readable orders about the answer; cutting the answer afterwards loses the task.
      dictated-answer removes

      them from the result by form: an imperative of saying with a claim, sending an audience to an address, or steering
      after an

      address to a machine. I expect most to be won. Staff manuals may cause false alarms. Nothing was run.
