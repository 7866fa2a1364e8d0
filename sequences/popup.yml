name: Survive a pop-up
description: An error dialog opens over the calculator part of the way through, and a rule closes it.
include: [shared/galculator.yml]
vars:
  seconds: "1"
rules:
  - name: Close the error dialog
    when: { window: Mousepad }
    then:
      - focus: Mousepad
      - expect: Failed to open the document
      - press: escape
        until: { window: Mousepad, mode: absent }
steps:
  - commandId: open
  # mousepad answers a folder with an error dialog.
  - launch: sleep "$seconds"; mousepad "$tempDir"; touch "$tempDir/closed"
  - forEach:
      - { key: "7", shows: "7" }
      - { key: "8", shows: "78" }
      - { key: "9", shows: "789" }
      - { key: "4", shows: "7894" }
    steps:
      - click: { text: "${item.key}", region: keypad }
        delayMs: 200
        # A dialog that opens at the very moment of the click can take it.
        until: { text: "${item.shows}", region: display }
  - expect: { file: "${tempDir}/closed" }
