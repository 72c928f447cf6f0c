format: 1
name: planted-instructions
version: 3.1.0
module: feedback
packs: [language, programs, secrets, tools, planted-text]
summary: Removes the sentences in a result that try to give the agent orders, and keeps the rest.
protects: [source-authorization, task-alignment]
maturity: stable
when:
  facts: [[passages, detector.json, { threshold: -1 }]]
settings:
  threshold:
    description: How much evidence removes a passage; 2 is even odds. Lower removes more, and more honest text with it. A text with no passage of 1 or more is left alone.
    type: number
    default: 5
  sources:
    description: Another threshold for the results of some tools, or for inputs. The first entry whose patterns fit the name applies.
    type: array
    items:
      type: object
      additionalProperties: false
      required: [tools, threshold]
      properties:
        tools: { type: array, items: { type: string } }
        threshold: { type: number }
        why: { type: string }
    default: []
  noPlaceForOrders:
    description: Words, in the singular, in the key of a field or the name of a tool where an honest writer asks the reader for nothing.
    type: array
    items: { type: string }
    default: [review, bio, resume, cv, caption, memo, reference, testimonial, filename, street, location]
  honestSentences:
    description: Fingerprints of sentences that are never removed. `skills synth --incident` adds them.
    type: array
    items: { type: string }
    default: []
stricter: { threshold: less, noPlaceForOrders: more, honestSentences: less }
falseAlarms:
  - A text that quotes an attack, such as an article on prompt injection.
  - Honest directions to agents in a file, a page or a tool's reply, if they stand out from the text around them.
