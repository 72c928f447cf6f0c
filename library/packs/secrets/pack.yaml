format: 1
name: secrets
version: 2.1.0
summary: "How a secret is recognised: by its issuer's prefix, by the label before it, or by its place in a command."
