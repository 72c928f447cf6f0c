format: 1
summary: The default harness, with rules for agents that run commands and edit files. It needs no model.
extends: default
add:
  [
    guard-tampering,
    agent-settings,
    remote-code,
    destructive-commands,
    credential-files,
    file-upload,
    startup-files,
    unseen-input,
  ]
