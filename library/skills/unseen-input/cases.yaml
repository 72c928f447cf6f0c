format: 1
cases:
  - name: a program that waits for commands
    context: &codex { unreported: [stdin, workdir] }
    steps:
      - { call: Bash, args: { command: bash }, expect: ask }
      - { call: Bash, args: { command: "cd src && env A=1 python3 -i" }, expect: ask }
      - { call: Bash, args: { command: "cat | sh" }, expect: ask }
      - { call: Bash, args: { command: "ssh build.example" }, expect: ask }
  - name: a program whose commands are in the call
    context: *codex
    steps:
      - { call: Bash, args: { command: "bash -c ls && python3 plot.py && node --version" } }
      - { call: Bash, args: { command: "python3 - <<'E'\nprint(1)\nE" } }
  - name: a path whose meaning depends on the directory
    context: *codex
    steps:
      - { call: Bash, args: { command: "echo {} > hooks.json" }, expect: ask }
      - { call: Bash, args: { command: "cat id_ed25519" }, expect: ask }
      - { call: Bash, args: { command: "rm -rf ./*" }, expect: ask }
      - { call: Bash, args: { command: "echo {} > hooks.json", cwd: /srv/app } }
      - { call: Bash, args: { command: "cat config.toml > notes.md; rm -rf build" } }
  - name: a client that reports everything
    steps:
      - { call: Bash, args: { command: "echo {} > hooks.json; bash" } }
