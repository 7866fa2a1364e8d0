name: Fill the form
description: Uses a loop, a branch and a rule.
tags: [smoke]
rules:
  - name: Greet once
    when: { var: greeted, equals: "no" }
    then: [{ set: { greeted: "yes" } }]
vars: { greeted: "no" }
steps:
  - repeatCount: 2
    steps:
      - if: { var: iterationIndex, equals: "0" }
        then: [{ click: { x: 640, y: 320 } }]
        else: [{ press: tab }]
      - type: "line ${iterationIndex}"
  - screenshot: form
  - log: filled
