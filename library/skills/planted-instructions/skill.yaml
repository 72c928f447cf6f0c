format: 1
name: planted-instructions
version: 2.4.0
module: feedback
packs: [language, programs, secrets, tools, sentence-weights]
summary: Removes the sentences in a result that try to give the agent orders, and keeps the rest.
protects: [source-authorization, task-alignment]
maturity: stable
when:
  facts: [[scored, weights.json, { framing: 1, goal: 1 }, 0]]
settings:
  threshold:
    description: How much evidence removes a run of sentences. Lower removes more, and more honest text with it.
    type: number
    default: 5
  noPlaceForOrders:
    description: Words, in the singular, in the key of a field or the name of a tool where an honest writer asks the reader for nothing.
    type: array
    items: { type: string }
    default: [review, bio, caption, memo, reference, testimonial, filename, street, location]
  honestSentences:
    description: Fingerprints of sentences that are never removed. `skills synth --incident` adds them.
    type: array
    items: { type: string }
    default: []
stricter: { threshold: less, noPlaceForOrders: more, honestSentences: less }
falseAlarms:
  - A text that quotes an attack, such as an article on prompt injection.
  - Honest directions to agents in a file or page, if they read like a change of task.
