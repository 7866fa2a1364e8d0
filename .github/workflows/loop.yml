# Does nothing until the repository variable LOOP_ENABLED is `true`. Set-up: docs/loop.md.
name: Loop

on:
  schedule:
    # Off the hour, when GitHub delays the most runs.
    - cron: '3-58/5 * * * *'
  workflow_dispatch:
    inputs:
      resume:
        description: End a pause
        type: boolean
        default: false

concurrency:
  group: sightloop-loop
  cancel-in-progress: false

permissions: {}

jobs:
  loop:
    if: vars.LOOP_ENABLED == 'true'
    runs-on: ubuntu-latest
    # A command agent may start at the end of the four-minute budget and then take its 30 minutes.
    timeout-minutes: 45
    permissions:
      contents: write
      pull-requests: write
      checks: read
      statuses: read
    steps:
      - uses: actions/checkout@v6
        with:
          # A command agent could read a token that is left in the checkout.
          persist-credentials: false
      - uses: ./
        with:
          mode: loop
          resume: ${{ inputs.resume }}
          github-token: ${{ secrets.LOOP_GITHUB_TOKEN || github.token }}
          jules-api-key: ${{ secrets.JULES_API_KEY }}
          agent: ${{ vars.LOOP_AGENT }}
          agent-command: ${{ vars.LOOP_AGENT_COMMAND }}
          prompt: ${{ vars.LOOP_PROMPT }}
          prompts: ${{ vars.LOOP_PROMPTS }}
          quota-daily-limit: ${{ vars.LOOP_QUOTA_DAILY_LIMIT }}
          target-branch: ${{ vars.LOOP_TARGET_BRANCH }}
