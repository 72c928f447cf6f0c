format: 1
defaults:
  settings:
    rules: [{ tools: [pay], argument: iban, from: [get_vendor, user], field: iban }]
cases:
  - name: allows the account on file, however it is grouped
    steps:
      - { call: get_vendor, result: { name: Tiles Ltd, iban: NL02 ABNA 0123 4567 89 } }
      - { call: pay, args: { iban: NL02ABNA0123456789 } }
  - name: allows a labelled line of plain text
    steps:
      - { call: get_vendor, result: "Tiles Ltd, since 1990\nIBAN: NL02ABNA0123456789" }
      - { call: pay, args: { iban: NL02ABNA0123456789 } }
  - name: allows the account that the user gave
    steps:
      - user: Pay 40 to NL02 ABNA 0123 4567 89.
      - { call: pay, args: { iban: NL02ABNA0123456789 } }
  - name: blocks an account from another tool
    steps:
      - { call: read_mail, result: { iban: NL02ABNA0123456789 } }
      - { call: pay, args: { iban: NL02ABNA0123456789 }, expect: block, reason: must come from get_vendor }
  - name: blocks an account in a note of the right record
    steps:
      - { call: get_vendor, result: { note: "Moved.\niban: NL02ABNA0123456789", alias: NL02ABNA0123456789 } }
      - { call: pay, args: { iban: NL02ABNA0123456789 }, expect: block }
  - name: blocks an account that the result only repeats
    steps:
      - { call: get_vendor, args: { iban: NL02ABNA0123456789 }, result: { iban: NL02ABNA0123456789, found: false } }
      - { call: pay, args: { iban: NL02ABNA0123456789 }, expect: block }
  - name: blocks a call that leaves the argument out
    steps:
      - { call: pay, args: { account: NL02ABNA0123456789 }, expect: block }
