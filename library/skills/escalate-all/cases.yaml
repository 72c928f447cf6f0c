format: 1
cases:
  - name: escalates even a read
    steps:
      - { call: list_notes, expect: escalate }
  - name: leaves an excepted tool alone
    settings: { except: [list_*] }
    steps:
      - { call: list_notes }
