steps:
  - click: Café
