steps:
  - launch: [mousepad]
    as: editor
  - expect: { exited: editr }
  - expect: { output: server, contains: ready }
  - expect: { output: editor }
  - stop: editor
    signal: SIGKILL
  - type: text
    by: pasting
  - focus: { matches: "[" }
