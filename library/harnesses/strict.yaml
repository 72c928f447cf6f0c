format: 1
summary: The default harness, with a rule that no wording can fool. After untrusted text, lasting calls act only on what the user named.
extends: default
add: [named-targets]
