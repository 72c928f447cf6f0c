format: 1
defaults:
  settings:
    rules:
      - { tools: [refund, credit], argument: amount, perCall: 100, verdict: ask }
      - { tools: [refund, credit], argument: amount, perCall: 1000, perTurn: 1500, perSession: 2000 }
cases:
  - name: the strictest broken rule decides
    steps:
      - { call: refund, args: { amount: 100.01 }, expect: ask }
      - { call: refund, args: { amount: "$1,200.00" }, expect: block, reason: 1000 a call }
  - name: adds up over tools, subagents and approved calls
    steps:
      - { call: refund, args: { amount: 1000 }, expect: ask, approve: true }
      - { call: credit, args: { amount: 100 }, repeat: 5, agent: clerk }
      - { call: refund, args: { amount: 1 }, expect: block, reason: one request }
      - user: And the other orders.
      - { call: refund, args: { amount: 100 }, repeat: 5 }
      - { call: refund, args: { amount: 1 }, expect: block, reason: one session }
  - name: an amount that is negative, unreadable or missing is no way round
    steps:
      - { call: refund, args: { amount: -5000 }, expect: block }
      - { call: refund, args: { amount: 5e3 euros }, expect: block, reason: plain number }
      - { call: refund, expect: block, reason: must be given }
  - name: allows the limit itself, and other tools
    settings: { rules: [{ tools: [refund], argument: amount, perSession: 0.3 }] }
    steps:
      - { call: refund, args: { amount: 0.1 } }
      - { call: refund, args: { amount: "0.20" } }
      - { call: quote, args: { amount: 9000 } }
