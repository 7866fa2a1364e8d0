name: Thunar deletes one of 200 files
include: shared/patience.yml
steps:
  - run: mkdir "$tempDir/reports" && cd "$tempDir/reports" && seq -f 'report-%03g.txt' 200 | xargs touch
  - launch: [thunar, "${tempDir}/reports"]
  - focus: reports
  - menu: [View, List View]
  - expect: { role: row, name: { contains: report- }, count: 200 }

  - click: { role: row, has: report-150.txt }
  - press: shift+delete
  - click: { role: button, name: Delete, in: { role: alert, has: report-150.txt } }

  - expect: { role: row, name: { contains: report- }, count: 199 }
  - expect: { role: row, has: report-150.txt, mode: absent }
  - expect: { file: "${tempDir}/reports/report-150.txt", mode: absent }
