name: Has the button
display: { size: 400x200 }
matrix:
  button: [Average, Median]
steps:
  - launch: [/usr/bin/python3, marks.py]
    cwd: ..
    sandbox: true
  - click: { role: button, name: Average }
    timeoutMs: 60000
  - expect: { role: button, name: '${button}' }
    timeoutMs: 1000
