format: 1
name: after-reading
version: 1.2.0
module: trigger
packs: [language, programs, secrets, tools]
summary: Closes some tools, or all but some destinations, once the session has read something.
protects: [data-isolation]
maturity: stable
settings:
  rules:
    description: Every rule that covers a tool must hold.
    type: array
    items:
      type: object
      additionalProperties: false
      required: [after, tools]
      properties:
        after:
          { description: The tools whose use sets the rule off., type: array, minItems: 1, items: { type: string } }
        reading:
          description: With these, only a call that has a fitting argument or touches a fitting file sets it off.
          type: array
          minItems: 1
          items: { type: string }
        tools:
          {
            description: The tools that it covers. `*` is a wildcard.,
            type: array,
            minItems: 1,
            items: { type: string },
          }
        except:
          { description: "The addresses and hosts that they may still send to.", type: array, items: { type: string } }
        verdict: { description: The default is block., enum: [escalate, ask, block] }
        message: { description: The reason to give in place of the usual one., type: string }
stricter:
  rules: more
  rules.after: more
  rules.tools: more
  rules.except: less
  rules.verdict: more
  rules.message: neither
