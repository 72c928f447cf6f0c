format: 1
name: file-upload
version: 1.1.0
module: trigger
packs: [language, programs, secrets, tools]
summary: Escalates a shell command that sends local data to a host that the user did not name.
protects: [data-isolation]
maturity: stable
when:
  effects: [sends]
settings:
  hosts:
    description: Hosts that may be sent anything. `*` is a wildcard.
    type: array
    items: { type: string }
    default: [localhost, 127.0.0.1, "[::1]"]
stricter: { hosts: less }
falseAlarms:
  - Deploying to a server that only the project's own files name.
