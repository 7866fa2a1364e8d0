name: Thunar selects the rows that its scroll bar lies over
include: shared/patience.yml
steps:
  # The names are wider than the window, so a bar runs along its bottom.
  - run: mkdir "$tempDir/reports" && cd "$tempDir/reports" && seq -f 'a-long-name-of-a-quarterly-report-for-the-board-and-staff-%02g.txt' 20 | xargs touch
  - launch: [thunar, "${tempDir}/reports"]
  - focus: reports
  - menu: [View, List View]
  - forEach: [11, 12, 13, 14, 20]
    steps:
      - click: { role: cell, name: { contains: "staff-${item}" } }
      - expect: { role: cell, name: { contains: "staff-${item}" }, selected: true }
