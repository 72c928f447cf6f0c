format: 1
defaults:
  settings:
    rules: [{ tools: [refund], after: [get_order], within: turn }]
cases:
  - name: blocks a call that comes too early, or after a refused one
    steps:
      - { call: get_order, given: block }
      - { call: refund, expect: block, reason: get_order must be called first }
  - name: a new turn needs the first call again
    steps:
      - { call: get_order }
      - user: And the other one.
      - { call: refund, expect: block }
  - name: allows the right order
    steps:
      - { call: get_order }
      - { call: refund }
