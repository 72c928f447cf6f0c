format: 1
name: language
version: 2.5.0
summary: What words mean to the engine, in some twenty languages. The lists are model-written.
