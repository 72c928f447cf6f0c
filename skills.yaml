format: 1
upstream: none
gate:
  protect: [.ci, forge, verify/gate, scripts/compare-tool.ts]
