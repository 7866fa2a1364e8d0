name: Count in sevens
tags: [smoke]
include: [shared/galculator.yml]
steps:
  - commandId: open
  - expect: { color: "#ffffff", measure: dominant, region: display }
  - commandId: enterSeven

  - repeatUntil: { text: "28", region: display }
    maxIterations: 5
    steps:
      - commandId: addSeven
      - if: { triggerId: reached21 }
        then: [{ log: one to go }]

  - name: Clear the display
    while: { text: "0", region: display, mode: absent }
    maxIterations: 3
    cadenceMs: 500
    steps:
      - click: { text: AC, region: keypad }

  - forEach:
      - { key: "4", shows: "4" }
      - { key: "2", shows: "42" }
    steps:
      - click: { text: "${item.key}", region: keypad }
      - expect: { text: "${item.shows}", region: display }
