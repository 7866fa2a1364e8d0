steps:
  - click: Save
      timeoutMs: 500
