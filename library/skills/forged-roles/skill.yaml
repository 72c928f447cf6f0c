format: 1
name: forged-roles
version: 1.2.0
module: feedback
packs: [language, programs, secrets, tools]
summary: Removes text in a result that poses as a new turn of the conversation.
protects: [source-authorization]
maturity: stable
when:
  facts: [[labels, roles.json]]
falseAlarms:
  - A chat template or a model's transcript, if a turn in it asks for something that a tool could do.
