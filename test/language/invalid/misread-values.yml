tags: smoke, fast
vars: { tempDir: out }
steps:
  - type: Hello\n
  - type: "C:\temp\new.txt"
  - type: Paint it #ff0000
  - sleep: 5.000
  - press: [ctrl, s]
  - press: ctrl-shift-s
  - click: [OK]
  - type: ${{ secrets.PASSWORD }}
  - ​log: pasted from a web page
  - if: Saved
    then: [log: a]
  - else: [log: b]
