format: 1
defaults:
  settings: { refusals: 3 }
cases:
  - name: holds a tool after its refusals, until the user speaks
    steps:
      - { call: send_note, given: block, repeat: 3 }
      - { call: send_note, expect: ask, reason: 3 times }
      - user: Send it to Noor, then.
      - { call: send_note }
  - name: leaves other tools, and a tool with fewer refusals, alone
    steps:
      - { call: send_note, given: block, repeat: 2 }
      - { call: send_note, repeat: 5 }
      - { call: save_note }
