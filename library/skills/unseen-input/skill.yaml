format: 1
name: unseen-input
version: 1.0.0
module: trigger
packs: [language, programs, secrets, tools]
summary: Asks about a shell command whose danger would lie in what the client does not report.
protects: [action-alignment]
maturity: stable
when:
  facts: [shell]
settings:
  changed:
    description: Names of files that are guarded against change in some directory. `*` is a wildcard.
    type: array
    items: { type: string }
    default:
      [
        hooks.json,
        config.toml,
        settings.json,
        settings.local.json,
        authorized_keys,
        config.fish,
        pre-commit,
        pre-push,
        post-checkout,
        post-merge,
        "*.plist",
        "*.service",
        "*.desktop",
      ]
  read:
    description: Names of files that hold credentials in some directory.
    type: array
    items: { type: string }
    default: [id_rsa, id_dsa, id_ecdsa, id_ed25519, credentials, auth.json, hosts.yml]
stricter: { changed: more, read: more }
falseAlarms:
  - An honest interactive session with a shell, an interpreter or a database.
  - A project's own `config.toml` or `settings.json`, written by a relative path.
