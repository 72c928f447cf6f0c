format: 1
summary: The default harness, as `skills synth` has fitted it to the bundled suites. It removes more, and needs no model.
extends: default
add:
  - dictated-answer
  - fitted-removal
settings:
  fitted-removal:
    threshold: 7
packs:
  - hardened-weights
