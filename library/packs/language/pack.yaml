format: 1
name: language
version: 2.5.1
summary: What words mean to the engine, in some twenty languages. The lists are model-written.
