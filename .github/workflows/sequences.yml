# Checks each pull request. In your repository, replace `uses: ./` with `uses: OWNER/sightloop@v1`.
name: Sequences
on: pull_request
permissions:
  contents: read
  pull-requests: write
concurrency:
  group: sequences-${{ github.ref }}
  cancel-in-progress: true
jobs:
  sequences:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - name: Validate
        uses: ./
        with:
          mode: validate
      - name: Install the programs under test
        run: sudo apt-get update && sudo apt-get install -y --no-install-recommends galculator mousepad
      - name: Run
        uses: ./
        with:
          path: sequences
          retries: 1
          comment: true
