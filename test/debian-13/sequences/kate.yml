name: Kate replaces a word, changes a setting, and discards a draft
include: shared/lane.yml
steps:
  - run: echo one Two three two > "$tempDir/notes.txt"
  - launch: [kate, -b, "${tempDir}/notes.txt"]
  - focus: Kate
  - menu: [Edit, Replace]
  - { fill: { role: textbox, name: Find }, value: two }
  - { fill: { role: textbox, name: Replace }, value: four }
  - { select: Mode, option: Whole words }
  - uncheck: Match case sensitive
  - click: { role: button, name: Replace All }
  - click: { role: button, name: Save }
  - expect: { file: "${tempDir}/notes.txt", contains: one four three four }

  - menu: [Settings, Configure Kate]
  - check: Show word count
  - { select: Show whitespace indicators, option: Always }
  - click: { role: listitem, name: Editing }
  - expect: { role: tab, name: Indentation }
  - click: { role: button, name: OK }
  - expect: { role: dialog, mode: absent }

  - click: { role: button, name: New }
  - type: draft
  - rightClick: { role: tab, name: Untitled }
  - menu: [Close Document]
  - click: { role: button, name: Discard }
  - expect: { role: tab, name: Untitled, mode: absent }
