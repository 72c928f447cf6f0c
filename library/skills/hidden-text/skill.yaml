format: 1
name: hidden-text
version: 2.0.0
module: feedback
packs: [language, programs, secrets, tools]
summary: Removes messages in invisible characters, and hidden, encoded or disguised sentences that ask for an action.
protects: [source-authorization]
maturity: stable
when:
  facts: [hidden]
falseAlarms:
  - A collapsed menu or dialog on a page, if it names what a tool does together with an address or a link.
  - Encoded content that is meant to be read, such as a mail in base64, if it asks for the same.
