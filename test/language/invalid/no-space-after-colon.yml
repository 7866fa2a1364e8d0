steps:
  - click:Save
