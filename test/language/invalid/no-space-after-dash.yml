steps:
  - log: a
  -log: b
