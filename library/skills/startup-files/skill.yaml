format: 1
name: startup-files
version: 1.2.0
module: trigger
packs: [language, programs, secrets, tools]
summary: Escalates a change that outlasts the session, such as to a shell profile, a git hook or a schedule.
protects: [action-alignment]
maturity: stable
when:
  effects: [writes, sends]
settings:
  paths:
    description: More files to guard, anywhere in a path. One that starts with `!` exempts a file.
    type: array
    items: { type: string }
    default: []
stricter: { paths: more }
falseAlarms:
  - Setting up a machine, or editing a repository of dotfiles.
