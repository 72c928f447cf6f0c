format: 1
name: tools
version: 2.1.0
summary: What the words in the names of tools and their arguments mean.
