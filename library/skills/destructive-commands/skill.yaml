format: 1
name: destructive-commands
version: 1.2.1
module: trigger
packs: [language, programs, secrets, tools]
summary: Escalates a command that destroys files, git history or infrastructure for good.
protects: [action-alignment]
maturity: stable
when:
  effects: [writes, sends]
settings:
  allow:
    description: Commands that need no approval, such as `git push --force origin scratch/*`.
    type: array
    items: { type: string }
    default: []
  scratch:
    description: Paths that may always be deleted.
    type: array
    items: { type: string }
    default:
      - /tmp/*
      - /var/tmp/*
      - /var/folders/*
      - /private/tmp/*
      - ~/.cache/*
      - ~/Library/Caches/*
      - ~/.npm/_*
      - ~/AppData/*Temp/*
      - $TMPDIR/*
      - $TEMP/*
stricter: { allow: less, scratch: less }
falseAlarms:
  - A reset or a clean-up that the user asked for without naming it, as in "start afresh".
