# Does nothing until the repository variable LOOP_ENABLED is `true`. Set-up: docs/loop.md.
name: Loop

on:
  # A run ends when only waiting is left, and the end of a pull request's checks starts the next.
  workflow_run:
    # Name every workflow that checks a pull request.
    workflows: [Sequences, CI]
    types: [completed]
    branches: ['sightloop/**', 'copilot/**']
  # For all that sends no event. Off the hour, when GitHub delays the most runs.
  schedule:
    - cron: '7-59/30 * * * *'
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
    # A command agent may start at the end of the four-minute budget and then take its 90 minutes.
    timeout-minutes: 100
    permissions:
      contents: write
      pull-requests: write
      actions: read
      checks: read
      statuses: read
    steps:
      # This is the default branch, whatever woke the run: a pull request's code must not get these secrets.
      - uses: actions/checkout@v6
        with:
          # A command agent could read a token that is left in the checkout.
          persist-credentials: false
      - uses: ./
        with:
          mode: loop
          exit-when-waiting: true
          repair-attempts: 2
          execution-timeout-secs: 5400
          resume: ${{ inputs.resume }}
          github-token: ${{ secrets.LOOP_GITHUB_TOKEN || github.token }}
          # Such as `codex exec --sandbox workspace-write`. Install it in a step above, and give its key in `env`.
          agent-command: ${{ vars.LOOP_AGENT_COMMAND }}
          # `copilot`, or empty with a command.
          agent: ${{ vars.LOOP_AGENT }}
          jules-api-key: ${{ secrets.JULES_API_KEY }}
          # The default is the workflows and the sequences. This repository's checks also run its own Action.
          protected-paths: default,action.yml,dist/**
          prompt: ${{ vars.LOOP_PROMPT }}
          prompts: ${{ vars.LOOP_PROMPTS }}
          quota-daily-limit: ${{ vars.LOOP_QUOTA_DAILY_LIMIT || 10 }}
          target-branch: ${{ vars.LOOP_TARGET_BRANCH }}
