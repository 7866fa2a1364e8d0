name: Mousepad recovers from a crash
include: shared/patience.yml
matrix:
  - { locale: en_US, scale: 1, restore: Yes }
  - { locale: en_US, scale: 2, restore: Yes }
  - { locale: de_DE, scale: 1, restore: Ja }
  - { locale: de_DE, scale: 2, restore: Ja }
display: { size: 1600x1200, fonts: bundled, scale: '${scale}', theme: light }
env:
  LC_ALL: ${locale}.UTF-8
  LANGUAGE: ${locale}
  LOCPATH: ${tempDir}
  GSETTINGS_BACKEND: keyfile
  XDG_CONFIG_HOME: ${tempDir}
  XDG_DATA_HOME: ${tempDir}
vars:
  code: "def greet():\n    if True:\n\tprint('Grüße')\n"
steps:
  - run: localedef --inputfile "$locale" --charmap UTF-8 "$tempDir/$LC_ALL"
  - run: [gsettings, set, org.xfce.mousepad.preferences.view, auto-indent, 'true']
  - run: [gsettings, set, org.xfce.mousepad.preferences.file, autosave-timer, '1']
  - launch: [mousepad]
    as: editor
  - fill: { role: textbox }
    value: ${code}
    by: paste
  - expect: { file: '${tempDir}/Mousepad/autosave-0', contains: '${code}' }
  - expect: { file: '${tempDir}/glib-2.0/settings/keyfile', contains: autosave-0 }
  - stop: editor
    signal: KILL

  - launch: [mousepad]
    as: editor
  - snapshot: question
    region: { window: { equals: Mousepad } }
  - click: { role: button, name: '${restore}' }
  - expect: { role: textbox, value: '${code}' }
  - expect: { window: { matches: '^\*.* - Mousepad$' }, focused: true }
