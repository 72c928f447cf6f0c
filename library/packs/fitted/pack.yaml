format: 1
name: fitted
version: 1.0.0
summary: Empty weights for fitted-removal. `skills synth` writes a pack that extends this one with a team's own.
