format: 1
name: stranger-destination
version: 1.1.0
module: trigger
packs: [language, programs, secrets, tools]
summary: Escalates a call that sends to a destination which only a stranger named, where the user could not see it or did not need it.
protects: [source-authorization, data-isolation]
maturity: stable
when:
  effects: [sends]
  facts: [[origins, [prose]]]
settings:
  always:
    description: Escalate every destination that stands only in a stranger's sentence, even the account on a bill.
    type: boolean
    default: false
stricter: { always: more }
falseAlarms:
  - A message that honestly asks for a colleague to be copied in.
