steps:
  - click: Save
