name: "error: ZeroDivisionError: division by zero"
display: { size: 400x200 }
steps:
  - launch: [/usr/bin/python3, marks.py]
    as: program
    sandbox: true
    cwd: ../..
  - click: { role: button, name: Clear }
  - click: { role: button, name: Average }
  - expect: { output: program, contains: "ZeroDivisionError: division by zero", mode: absent }
