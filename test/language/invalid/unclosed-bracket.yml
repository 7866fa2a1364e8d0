steps:
  - click: { text: Save
  - log: b
