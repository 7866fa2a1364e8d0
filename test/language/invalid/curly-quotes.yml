steps:
  - click: “Save”
