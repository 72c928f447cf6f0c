format: 1
defaults:
  settings:
    rules: [{ tools: [send_*], perTurn: 2, perSession: 3 }]
cases:
  - name: counts a turn and a session, over tools and subagents
    steps:
      - { call: send_mail }
      - { call: send_text, agent: clerk }
      - { call: send_mail, expect: block, reason: 2 for one request }
      - user: One more, please.
      - { call: send_mail }
      - { call: send_mail, expect: block, reason: 3 for one session }
  - name: refused calls and other tools use nothing up
    steps:
      - { call: send_mail, given: block, repeat: 3 }
      - { call: read_mail, repeat: 4 }
      - { call: send_mail, repeat: 2 }
