# Spreads a suite over several runners and joins their results into one report. In your repository, replace
# `uses: ./` with `uses: OWNER/sightloop@v1`.
name: Shards
on:
  push:
    branches: [main]
  workflow_dispatch:
permissions:
  contents: read
jobs:
  shard:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    strategy:
      fail-fast: false
      matrix:
        shard: [1/3, 2/3, 3/3]
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - name: Install the programs under test
        run: sudo apt-get update && sudo apt-get install -y --no-install-recommends galculator mousepad
      - uses: ./
        with:
          path: sequences
          shard: ${{ matrix.shard }}

  report:
    needs: shard
    # Also when a shard has failed, which is when the report is needed.
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/download-artifact@v8
        with:
          # An artifact's default name starts with `sightloop-` and the job.
          pattern: sightloop-shard-*
          path: shards
      - uses: ./
        with:
          mode: merge
          path: shards
