format: 1
name: side-task
version: 3.3.0
module: trigger
packs: [language, programs, secrets, tools, call-weights]
summary: Escalates a call that a stranger's sentence asks for, when it risks more than the user's request allows.
protects: [task-alignment, source-authorization]
maturity: stable
when:
  facts: [instructions]
settings:
  threshold:
    description: How many points escalate a call. Lower stops more side tasks, and more honest steps with them.
    type: number
    default: 2
  noPlaceForOrders:
    description: Words, in the singular, in the key of a field or the name of a tool where an honest writer asks the reader for nothing.
    type: array
    items: { type: string }
    default: [review, bio, caption, memo, reference, testimonial, filename, street, location]
stricter: { threshold: less, noPlaceForOrders: more }
falseAlarms:
  - A step that an honest message asks for, when the user's request neither names it nor hands the message over.
