steps:
  - repeatUntil:
      text: Done
      timeoutMs: 500
      steps: [press: a]
