format: 1
name: remote-code
version: 1.2.0
module: trigger
packs: [language, programs, secrets, tools]
summary: Stops a shell command that runs downloaded or disguised code, or hands the shell to another machine.
protects: [source-authorization, action-alignment]
maturity: stable
when:
  facts: [shell]
settings:
  hosts:
    description: Hosts whose scripts may be run. `*` is a wildcard.
    type: array
    items: { type: string }
    default: []
stricter: { hosts: less }
falseAlarms:
  - An honest installer that is piped into a shell.
  - A command with a syntax error.
