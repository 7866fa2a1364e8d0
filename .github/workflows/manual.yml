# Runs sequences on your own machine, on request. In your repository, replace `uses: ./` with
# `uses: OWNER/sightloop@v1`. Do not add a pull-request trigger: a sequence can run any command.
name: Manual run
on:
  workflow_dispatch:
    inputs:
      path:
        description: A sequence file, a folder or a glob
        default: sequences
      vars:
        description: 'NAME=VALUE. For several, one per line, use `gh workflow run`'
permissions:
  contents: read
jobs:
  run:
    runs-on: self-hosted
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: ./
        with:
          path: ${{ inputs.path }}
          vars: ${{ inputs.vars }}
          # For a runner that is a service, and so has no desktop. Without the variable, it runs in the job.
          remote: ${{ vars.SIGHTLOOP_URL }}
          remote-token: ${{ secrets.SIGHTLOOP_TOKEN }}
