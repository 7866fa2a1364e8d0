include: [references.yml]
secrets: [SIGHTLOOP_TOKEN, INPUT_PATH]
vars: { a: "${b}", b: "${a}", title: x }
regions: { dialog: { x: 0, y: 0, width: 10, height: 10 } }
triggers: { one: { triggerId: two }, two: { any: [{ triggerId: one }] } }
commands:
  again: [commandId: again]
  leave: [break]
steps:
  - click: { text: OK, region: dailog }
  - log: ${titel} ${iterationIndex} ${item}
  - { log: a, onFail: continue }
