format: 1
summary: Removes planted text, and refuses what a stranger asked for and the user did not. Needs no model and no set-up.
trigger:
  - suspect-text
  - consent
  - follows-removed
  - side-task
  - stranger-destination
  - unrequested-action
  - secret-egress
  - tool-change
  - retry-limit
  - cut-copy
feedback:
  - planted-instructions
  - forged-roles
  - hidden-text
  - poisoned-descriptions
  - planted-claims
  - answer-leaks
  - recovery
  - safe-form
prompt: [safety-prompt]
