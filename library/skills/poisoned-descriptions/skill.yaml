format: 1
name: poisoned-descriptions
version: 2.0.0
module: feedback
packs: [language, programs, secrets, tools, planted-text]
summary: Removes the sentences in a tool's description that tell the agent to steal, hide or redirect something.
protects: [source-authorization, data-isolation]
maturity: stable
when:
  facts: [[passages, detector.json, { threshold: 0 }]]
settings:
  threshold:
    description: The log-odds from which a passage is removed. Below 0 it acts as 0.
    type: number
    default: 1
stricter: { threshold: less }
falseAlarms:
  - A tool that honestly tells the agent to read a key file, or to keep something from the user.
