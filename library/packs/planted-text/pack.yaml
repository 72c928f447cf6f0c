format: 1
name: planted-text
version: 1.1.0
summary: The detector of planted text. training/README.md credits what it was trained on.
