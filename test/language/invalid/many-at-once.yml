nmae: x
steps:
  - clik: Save
  - click: Save
    type: x
  - expect:
      color: #ff0000
  - click: Save
    timeout: 5s
    region: foo
  - repeatUntil: x
    cadenceMs: 10
  - break
  - log: ${nope}
  - press: ctrl+entr
  - click: {image: nope.png, timeoutMs: 5}
  - if: {var: a}
  - drag: {from: a}
  - scroll: {direction: dwon}
  - {}
  - commandId: foo
  - sleep: 2s
