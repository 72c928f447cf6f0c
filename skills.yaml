format: 1
upstream: none
