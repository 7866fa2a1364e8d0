steps:
  - type: !important
  - type: *star
  - type: #1
  - type: {name}
  - type: "cost ${"
