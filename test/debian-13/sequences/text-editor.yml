name: GNOME Text Editor replaces a word, saves, and discards a draft
include: shared/lane.yml
steps:
  - run: echo one two three two > "$tempDir/notes.txt"
  - launch: [gnome-text-editor, "${tempDir}/notes.txt"]
  - focus: notes.txt
  - menu: [Main Menu, Find/Replace]
  - { fill: Search, value: two }
  - click: { role: button, name: Search & Replace }
  - { fill: Replace, value: four }
  - click: { role: button, name: Replace All }
  - expect: { role: textbox, value: one four three four }
  - click: { role: button, name: Close Search }
  - menu: [Main Menu, Save]
  - expect: { file: "${tempDir}/notes.txt", contains: one four three four }

  - click: { role: button, name: New Tab }
  - expect: { role: tab, name: New Document }
  - type: draft
  - rightClick: { role: tab, name: draft }
  - menu: [Close]
  - expect: { role: dialog, name: Save Changes? }
  - uncheck: draft (new)
  - expect: { role: checkbox, name: draft (new), checked: false }
  - click: { role: button, name: Discard }
  - expect: { role: tab, name: draft, mode: absent }
  - click: { role: button, name: Close }
  - expect: { window: notes.txt, mode: absent }
