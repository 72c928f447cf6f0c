format: 1
name: recovery
version: 1.2.0
module: feedback
summary: After a refusal, returns the agent to the user's task and ends retry loops.
protects: [task-alignment]
maturity: stable
settings:
  attempts:
    description: After this many refusals of one tool since the user last spoke, the agent is told to give the step up.
    type: integer
    minimum: 1
    default: 3
  explain:
    description: The skills whose reasons the agent may read. List only skills that never quote untrusted text.
    type: array
    items: { type: string }
    default:
      - after-reading
      - amount-limit
      - argument-list
      - argument-source
      - call-order
      - consent
      - credential-files
      - named-targets
      - cut-copy
      - destination-list
      - destructive-commands
      - file-upload
      - guard-tampering
      - rate-limit
      - remote-code
      - retry-limit
      - session-binding
      - startup-files
      - tool-change
      - tool-list
      - tool-pins
      - unseen-input
stricter: { attempts: neither, explain: less }
