steps:
  - expect: { color: #ff0000, at: { x: 1, y: 2 } }
  - log: done
