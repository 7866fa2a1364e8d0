name: DB Browser for SQLite makes a table and queries it
include: shared/patience.yml
steps:
  - launch: [sqlitebrowser]
  - maximize: DB Browser
  - menu: [File, New Database]
  - fill: File name
    value: ${tempDir}/shop.db
  - click: { role: button, name: Save }

  - fill: Table
    value: fruit
  - click: { role: button, name: Add }
  - type: "id\n"
  - check: { role: cell, row: 0, column: 3 }
  - expect: { role: cell, row: 0, column: 3, checked: true }
  - click: { role: button, name: OK }

  - click: { role: tab, name: Execute SQL }
  - click: { role: textbox, below: { role: tab, name: SQL 1 } }
  - type: "insert into fruit values (7), (23); select id from fruit order by id desc; "
  - click: { role: button, name: Execute SQL }
  - expect: { role: cell, in: { role: table, has: "23" }, names: ["23", "7"] }

  - click: { role: button, name: Write Changes }
  - expect: { role: button, name: Write Changes, enabled: false }
