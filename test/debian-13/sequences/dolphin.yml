name: Dolphin makes a folder, changes a file's permissions, and moves one to the trash
include: shared/lane.yml
steps:
  - commandId: files
  - launch: dolphin "$HOME/work"
  - focus: Dolphin
  - menu: [Open Menu, Create New, Folder]
  - focus: New Folder
  - fill: { role: textbox, region: { window: New Folder } }
    value: Bills
  - click: { role: button, name: OK }
  - expect: { role: listitem, name: Bills }

  - rightClick: { role: listitem, name: a.txt }
  - menu: [Properties]
  - click: { role: tab, name: Permissions }
  - { select: Others, option: No Access }
  - check: Allow executing file as program
  - click: { role: button, name: OK }
  - expect: { role: dialog, mode: absent }

  - rightClick: { role: listitem, name: b.txt }
  - menu: [Move to Trash]
  - expect: { role: listitem, name: b.txt, mode: absent }
  - click: { role: listitem, name: Home }
  - expect: { role: listitem, name: work }
  - click: { role: button, name: Back }
  - expect: { role: listitem, name: Letters }
  - run: cd "$HOME/work" && test -d Bills && test ! -e b.txt && test "$(stat -c %a a.txt)" = 750
