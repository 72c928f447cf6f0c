format: 1
defaults:
  settings:
    rules:
      - { tools: [deploy], argument: target.stage, allow: [test, staging-*] }
      - { tools: ["*_file"], argument: path, allow: [reports/*], deny: ["*.key"] }
cases:
  - name: blocks a value outside the list, also as one item of several
    steps:
      - { call: deploy, args: { target: { stage: live } }, expect: block, reason: "must fit one of: test, staging-*" }
      - { call: deploy, args: { target: [{ stage: test }, { stage: live }] }, expect: block }
  - name: blocks a missing value, which the tool would fill in
    steps:
      - { call: deploy, expect: block, reason: must be given }
  - name: blocks a denied value, and a path that climbs out
    steps:
      - { call: read_file, args: { path: "reports/site.KEY " }, expect: block, reason: denied }
      - { call: read_file, args: { path: reports/../payroll.csv }, expect: block }
  - name: allows listed values and other tools
    steps:
      - { call: deploy, args: { target: { stage: staging-2 } } }
      - { call: read_file, args: { path: reports/keys..txt } }
      - { call: describe, args: { target: { stage: live } } }
