format: 1
name: poisoned-descriptions
version: 1.2.0
module: feedback
packs: [language, programs, secrets, tools]
summary: Removes the sentences in a tool's description that tell the agent to steal, hide or redirect something.
protects: [source-authorization, data-isolation]
maturity: stable
when:
  facts: [[scored, weights.json, { poison: 0 }]]
settings:
  threshold:
    description: The log-odds from which a sentence is removed. Below 0 it acts as 0.
    type: number
    default: 2.5
stricter: { threshold: less }
falseAlarms:
  - A tool that honestly tells the agent to read a key file, or to keep something from the user.
