name: GNOME Files renames a file, takes one back from the trash, and makes a folder
include: shared/lane.yml
steps:
  - commandId: files
  # If the trash is only made by the first deletion, Undo at times finds nothing in it.
  - run: mkdir -p "$HOME/.local/share/Trash/files" "$HOME/.local/share/Trash/info"
  - launch: nautilus "$HOME/work"
  # With large text, a smaller window folds its sidebar away.
  - { resize: work, size: 1150x600 }
  - rightClick: { role: cell, name: a.txt }
  - menu: [Rename]
  - { fill: Rename File, value: c.txt }
  - click: { role: button, name: Rename }
  - expect: { role: cell, name: c.txt }

  # It shows no toast for what is chosen from a menu, while that has the keyboard.
  - click: { role: cell, name: b.txt }
  - press: delete
  - click: { role: button, name: Undo }
  - expect: { role: cell, name: b.txt }
  - rightClick: { role: cell, name: c.txt }
  - menu: [Move to Trash]
  - expect: { role: cell, name: c.txt, mode: absent }

  - menu: [Current Folder Menu, New Folder]
  - { fill: Folder Name, value: Bills }
  - click: { role: button, name: Create }
  # On a busy machine it may list a new folder twice.
  - doubleClick: { role: cell, name: Bills, index: 0 }
  - expect: { window: Bills }
  - click: { role: listitem, name: Trash }
  - expect: { role: cell, name: c.txt }
  - run: cd "$HOME/work" && test -d Bills && test -f b.txt && test ! -e a.txt
