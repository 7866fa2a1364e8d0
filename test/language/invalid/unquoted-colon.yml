steps:
  - log: one
  - expect: Total: 14
