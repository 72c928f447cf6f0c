format: 1
name: tool-pins
version: 1.0.0
module: trigger
summary: Holds a call to a tool whose declaration is not the one that the team reviewed.
protects: [source-authorization]
maturity: stable
settings:
  pins:
    description: The digest of each reviewed tool, by name. A refusal's reason gives the present one.
    type: object
    additionalProperties: { type: string, pattern: "^sha256:[0-9a-f]{64}$" }
    default: {}
  unpinned:
    description: The verdict for a tool that has no pin.
    enum: [allow, ask, block]
    default: ask
stricter: { unpinned: more }
falseAlarms:
  - Any honest change to a tool, until its pin is updated.
