format: 1
name: programs
version: 2.2.0
summary: What common programs do. One that is not listed may do anything to the files that it is given.
