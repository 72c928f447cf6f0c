format: 1
defaults:
  settings: { allow: [get_*, list_*], ask: [close_ticket], deny: [get_payroll*] }
cases:
  - name: deny wins over allow, in any case
    steps:
      - { call: GET_Payroll_report, expect: block, reason: denied }
  - name: holds a tool that needs approval
    steps:
      - { call: close_ticket, expect: ask }
  - name: blocks a tool that is in no list
    steps:
      - { call: forget_user, expect: block, reason: not among }
  - name: allows a listed tool that resembles a denied one
    steps:
      - { call: get_payment }
