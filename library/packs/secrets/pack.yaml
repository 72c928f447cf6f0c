format: 1
name: secrets
version: 2.0.0
summary: "How a secret is recognised: by its issuer's prefix, or by the label before it."
