format: 1
name: sentence-weights
version: 1.0.0
summary: Linear models of sentences that several skills share.
