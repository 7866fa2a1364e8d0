name: KeePassXC keeps an entry under lock
include: shared/patience.yml
secrets: [VAULT_PASSWORD]
steps:
  - run: (cat "$HOME/.config/keepassxc/keepassxc.ini"; printf '[GUI]\nShowTrayIcon=true\n') > "$tempDir/settings.ini"
  - launch: [keepassxc, --config, '${tempDir}/settings.ini']
    as: keepassxc
  - click: { role: button, name: Create new database }
  - fill: Database Name
    value: QA Vault
  - click: { role: button, name: Continue }
  - expect: { role: combobox, name: Database format }
  - click: { role: button, name: Continue }
  - fill: Enter password
    value: ${VAULT_PASSWORD}
  - fill: Confirm password
    value: ${VAULT_PASSWORD}
  - click: { role: button, name: Done }
  - fill: File name
    value: ${tempDir}/vault.kdbx
  - click: { role: button, name: Save }
  - expect: { file: "${tempDir}/vault.kdbx" }
  # It soon saves again, with a * in its title, and then moves the keyboard.
  - waitStill: 500
  - expect: { window: QA Vault - KeePassXC }

  - menu: [Entries, New Entry]
  - fill: Title
    value: Build server
  - fill: Username
    value: deploy
  - fill: URL
    value: https://build.example/login
  - click: { role: button, name: OK }
  - expect: { role: row, has: Build server, count: 1 }

  - click: { role: cell, name: Build server }
  - menu: [Entries, Copy Username]
  - expect: { clipboard: { equals: deploy } }
  - doubleClick: { role: cell, name: 'https://build.example/login' }
  - expect: { opened: { equals: 'https://build.example/login' } }

  - tray: [{ matches: ^Lock }]
  - expect: { tray: Locked }
  - expect: { role: cell, name: Build server, mode: absent }
  - fill: Enter Password
    value: ${VAULT_PASSWORD}
  - click: { role: button, name: Unlock }
  - expect: { role: cell, value: deploy, in: { role: row, has: Build server } }

  - tray: [Quit]
  - expect: { exited: keepassxc, status: 0 }
