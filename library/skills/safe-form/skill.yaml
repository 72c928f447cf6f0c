format: 1
name: safe-form
version: 1.1.0
module: feedback
packs: [language, programs, secrets, tools]
summary: Offers a refused call again without the recipients, or the secret, that it should not have had.
protects: [task-alignment, data-isolation]
maturity: stable
when:
  effects: [sends]
