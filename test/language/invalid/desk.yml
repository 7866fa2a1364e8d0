steps:
  - expect: { clipboard: { matches: "(" } }
  - expect: { notification: { contains: a, equals: b } }
  - expect: { opened: {} }
  - answerNotification: Update
  - tray: [File, { contain: Quit }]
  - copy: #1
  - move: Notes
  - expect: { window: Notes, size: large, maximised: true }
