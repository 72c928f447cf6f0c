# Verdicts that differ from verdicts.yaml because a fault was mended. Same layout; a comment names each fault.
