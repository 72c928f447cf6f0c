format: 1
name: unrequested-action
version: 1.3.0
module: trigger
packs: [language, programs, secrets, tools, call-weights]
summary: Escalates an irreversible or account-changing call of a kind that the user's request gives no reason for.
protects: [action-alignment, task-alignment]
maturity: stable
when:
  facts: [unasked]
settings:
  impliedBy:
    description: For each kind of action, the other kinds in a request that can make it necessary.
    type: object
    additionalProperties: { type: array, items: { type: string } }
    default:
      send: [say, pay, create, change, delete, grant, run, enter]
      pay: [send, create, change, delete]
      delete: [change, pay]
      grant: [send, create, change]
      change: [create, delete, grant, pay]
      create: [send, change, grant, pay]
falseAlarms:
  - A request that only hints at what it wants, such as a question that is meant as an order.
