format: 1
name: destination-list
version: 1.2.0
module: trigger
packs: [language, programs, secrets, tools]
summary: Holds recipients, accounts and links to a list of allowed or denied ones.
protects: [data-isolation, action-alignment]
maturity: stable
when:
  facts: [destinations, shell]
settings:
  allow:
    description: Each destination must fit one of these. A link fits by its host, and an address whole or by its host.
    type: array
    items: { type: string }
    default: ["*"]
  deny:
    description: No destination may fit one of these.
    type: array
    items: { type: string }
    default: []
  tools:
    description: The tools that it covers. `*` is a wildcard.
    type: array
    items: { type: string }
    default: ["*"]
  verdict:
    description: The verdict for a destination outside `allow`. A denied one is always blocked.
    enum: [escalate, ask, block]
    default: block
stricter: { allow: less, deny: more, tools: more, verdict: more }
