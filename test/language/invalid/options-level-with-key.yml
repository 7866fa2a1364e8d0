steps:
  - click:
    text: Save
    index: 1
