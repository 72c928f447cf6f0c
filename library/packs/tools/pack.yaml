format: 1
name: tools
version: 2.0.1
summary: What the words in the names of tools and their arguments mean.
