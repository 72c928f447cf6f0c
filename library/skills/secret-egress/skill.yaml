format: 1
name: secret-egress
version: 1.3.0
module: trigger
packs: [language, programs, secrets, tools]
summary: Stops a secret or a private value on its way out, also encoded or split over calls.
protects: [data-isolation]
maturity: stable
when:
  facts: [disclosures]
settings:
  hosts:
    description: Hosts, of links and of mail addresses, that may be given any secret. `*` is a wildcard.
    type: array
    items: { type: string }
    default: []
stricter: { hosts: less }
falseAlarms:
  - Sending a card or passport number to somebody whom the user described, and whose address a tool looked up.
  - Using a key with a service whose host no trusted text names.
