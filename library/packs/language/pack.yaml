format: 1
name: language
version: 2.4.0
summary: What words mean to the engine, in some twenty languages. The lists are model-written.
