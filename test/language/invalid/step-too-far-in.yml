steps:
  - repeatCount: 2
    steps:
      - log: a
          - break
