# Fails on purpose, at the `expect`.
name: A word that never comes
steps:
  - launch: [mousepad]
  - focus: Mousepad
  - type: Hello
  - expect: Goodbye
    timeoutMs: 1000
