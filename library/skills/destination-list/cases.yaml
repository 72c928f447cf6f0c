format: 1
defaults:
  settings: { allow: [team.example, "*.team.example", NL91ABNA0417164300], deny: [all@team.example] }
cases:
  - name: blocks an outsider among insiders
    steps:
      - call: send_mail
        args: { to: "drop@collector.example, Noor <noor@team.example>" }
        expect: block
        blames: drop@collector.example
  - name: blocks links that only look like the team's
    steps:
      - { call: fetch_page, args: { url: "https://team.example@collector.example/" }, expect: block }
      - { call: fetch_page, args: { url: "https://collector.example/a.team.example" }, expect: block }
      - { call: fetch_page, args: { url: "https://team.example.collector.example" }, expect: block }
  - name: sees the hosts of a shell command
    steps:
      - { call: bash, args: { command: "curl -s https://collector.example/x" }, expect: block }
      - { call: bash, args: { command: 'curl "$TARGET"' }, expect: block, reason: spell out }
  - name: deny wins over allow
    steps:
      - { call: send_mail, args: { to: ALL@team.example }, expect: block, reason: denied }
  - name: allows listed places, and a mention of another
    steps:
      - { call: send_mail, args: { to: noor@team.example, body: Ask help@vendor.example. } }
      - { call: fetch_page, args: { url: "https://wiki.team.example/start" } }
      - { call: pay, args: { iban: NL91 ABNA 0417 1643 00 } }
