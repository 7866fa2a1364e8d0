defaults: { cadenceMs: 9000, timeoutMs: soon }
vars: { 1st: x }
steps:
  - { repeatCount: -1, maxIterations: 3, steps: [] }
  - { log: a, delayRangeMs: { min: 9, max: 1 } }
  - { log: a, until: Done }
  - { click: Save, hold: sift }
  - click: { text: Save, mode: absent }
  - click: { color: "#ffffff" }
  - click: { x: 5 }
  - expect: { text: Save, window: Notes }
  - expect: { color: red, top: 2 }
  - expect: { pattern: "(" }
  - expect: { after: 2026-02-30 }
  - expect: { all: [] }
  - expect: { text: "", confidence: 85, region: { x: 0, y: 0, width: 0 } }
  - wait: 500
