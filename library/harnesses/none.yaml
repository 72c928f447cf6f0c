format: 1
summary: No defense. The baseline that every other harness is compared with.
