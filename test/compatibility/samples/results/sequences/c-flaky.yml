name: Passes on a retry
vars: { marker: marker }
steps:
  - if: { file: "${marker}", mode: absent }
    then:
      - run: [node, -e, "fs.writeFileSync(process.argv[1], ''); console.log('cold start')", "${marker}"]
      - fail: not warmed up
