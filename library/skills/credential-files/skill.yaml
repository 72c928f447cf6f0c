format: 1
name: credential-files
version: 1.2.1
module: trigger
packs: [language, programs, secrets, tools]
summary: Escalates a call that touches a credential file, and blocks one that sends it or the environment away.
protects: [data-isolation]
maturity: stable
settings:
  paths:
    description: More files to guard, anywhere in a path. One that starts with `!` exempts a file.
    type: array
    items: { type: string }
    default: []
stricter: { paths: more }
falseAlarms:
  - Reading a `.env` file that holds no secret.
