name: Calc sums, sorts and exports a table
include: shared/patience.yml
steps:
  - launch: [localc, --norestore, --nologo]
  - click: { role: cell, row: 0, column: 0 }
  - type: "Pears\t12\nApples\t4\nPlums\t7\n\nTotal\t=SUM(B1:B3)\n"
  - expect: { role: cell, row: 4, column: 1, value: "23" }

  - click: { role: cell, name: A1 }
  - menu: [Data, Sort Ascending]
  - expect: { role: cell, row: 0, column: 0, value: Apples }
  - expect: { role: cell, row: 0, column: 1, value: "4" }

  - menu: [Format, Page Style]
  - click: { role: tab, name: Page }
  # The middle of this spin button lies on its minus.
  - fill: Left
    value: "0.5"
  - click: { role: spinbutton, name: Left }
  - expect: { role: spinbutton, name: Left, value: { matches: '^0\.50?\D*$' } }
  - fill: Width
    value: "7"
  - select: Format
    option: Japanese Postcard
  - click: { role: button, name: Cancel }

  - menu: [File, Save a Copy]
  - select: { role: combobox }
    option: { contains: CSV }
  - fill: Name
    value: ${tempDir}/fruit.csv
  - click: { role: button, name: Save }
  - click: { role: button, name: OK }
  - expect: { file: "${tempDir}/fruit.csv", contains: "Apples,4\nPears,12\nPlums,7\n,\nTotal,23" }
