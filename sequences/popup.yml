name: Survive a pop-up
description: Another program changes the open file, and mousepad interrupts to ask about it.
vars:
  note: ${tempDir}/note.txt
rules:
  - name: Reload a changed file
    when: externally modified
    then:
      - click: { text: Reload, rightOf: Cancel }
steps:
  - run: echo first draft > "$note"
  - launch: [mousepad, "${note}"]
  - expect: first draft
  - run: echo second thoughts > "$note"
  - expect: second thoughts
