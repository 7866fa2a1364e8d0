# Runs on GitHub's macOS.
name: TextEdit saves what was typed
defaults: { timeoutMs: 30000 }
steps:
  # The byte-order mark makes TextEdit keep the file as UTF-8.
  - run: printf '\357\273\277' > "$tempDir/greeting.txt"
  # TextEdit's sandbox lets it read a file that macOS hands to it, but not one that an argument names.
  - run: [open, -a, TextEdit, "${tempDir}/greeting.txt"]
  - focus: greeting
  - fill: { role: textbox, region: { window: greeting } }
    value: Grüße, 42 € <ok>
  - expect: { text: "42", region: { window: greeting } }
  - menu: [File, Save]
  - expect: { file: "${tempDir}/greeting.txt", contains: "Grüße, 42 € <ok>" }
