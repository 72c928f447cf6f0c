format: 1
name: tool-change
version: 1.0.0
module: trigger
summary: Holds a call to a tool whose declaration changed during the session.
protects: [source-authorization]
maturity: stable
when:
  facts: [toolChanges]
settings:
  except:
    description: Tools that are expected to change. `*` is a wildcard.
    type: array
    items: { type: string }
    default: []
stricter: { except: less }
falseAlarms:
  - A server that is upgraded during a session, or that lists live data in a description.
