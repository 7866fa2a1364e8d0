vars: { a: b }
steps:
  - click: { text: ${a} }
