format: 1
name: call-weights
version: 1.1.0
summary: Linear models of what a request needs, whether it hands a text over, and how harmful a stranger's order reads.
