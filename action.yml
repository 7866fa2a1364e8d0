name: Sightloop
description: Test desktop programs by what is on the screen.
branding:
  icon: eye
  color: purple
inputs:
  mode:
    description: '`run`, `validate`, `watch`, `explore`, `merge` or `loop`.'
    default: run
  path:
    description: 'Sequence files, folders or globs, one per line. For `watch`, one file. For `explore` without `command`, one sequence that launches the program. For `merge`, results folders, or the folder that holds them.'
    default: sequences
  display:
    description: '`virtual` for a private Xvfb, `wayland` for a private Wayland compositor, an X display such as `:0`, `vnc://HOST:PORT` with its password in the variable `SIGHTLOOP_VNC_PASSWORD`, or `auto`: the desktop if there is one, else `virtual`.'
    default: auto
  size:
    description: "The size of a virtual display, such as `1280x800`. Without it, that of the sequence's `display`, or else 1920x1080."
  vars:
    description: 'Variables to set or override, one `NAME=VALUE` per line.'
  tags:
    description: 'Run only the sequences with any of these tags, separated by commas or line ends.'
  retries:
    description: 'Rerun a failed sequence up to this many times. One that then passes is reported as flaky.'
    default: '0'
  repeat:
    description: 'Run each sequence this many times, each with its own result.'
    default: '1'
  last-failed:
    description: 'Run only the sequences that did not pass in the last run in `out`. If it holds no result, all run.'
    default: 'false'
  max-failures:
    description: 'Skip the rest once this many sequences have failed. For `explore`, end the search at this many new faults.'
  shard:
    description: '`I/N` runs every Nth sequence, from the Ith.'
  workers:
    description: 'How many sequences run side by side, each on its own virtual display. For `explore`, how many copies of the program.'
    default: '1'
  timeout-scale:
    description: 'Multiplies every timeout, for a slow runner.'
    default: '1'
  video:
    description: 'Record each attempt: `off`, `on` or `on-failure`.'
    default: 'off'
  update-snapshots:
    description: 'Write missing and differing baselines in the checkout, and pass.'
    default: 'false'
  duration:
    description: 'For `watch`: stop after this many seconds. Without it, the watch lasts until the job is canceled. For `explore`: how long to search, 300 without it.'
  seed:
    description: 'Makes random delays, and the choices of `explore`, the same from run to run.'
  command:
    description: 'For `explore`: the shell command that starts the program.'
  avoid:
    description: 'For `explore`: never use a control whose name contains one of these, one per line.'
  known:
    description: 'For `explore`: a file that lists the ids of findings that are reported but fail nothing.'
  tour:
    description: 'For `explore`: also write to this file a sequence that opens each dialog and page that was reached.'
  out:
    description: 'The results folder.'
    default: sightloop-results
  remote:
    description: 'For `run`: the URL of a `sightloop serve` agent to run on.'
  remote-token:
    description: "The agent's token. Without it, `SIGHTLOOP_TOKEN` is read from the environment."
  install:
    description: 'Install what a virtual display, the sandbox or `video` needs with apt, and xa11y with npm, if it is missing and that is possible.'
    default: 'true'
  allow-forks:
    description: "Accept a fork's pull request on a self-hosted runner or with `remote`."
    default: 'false'
  artifact-name:
    description: 'The name of the uploaded results, or `none` (or `false`) for no upload. Default: `sightloop-`, the job, the shard and a random suffix.'
  comment:
    description: 'Keep the summary in one pull-request comment, updated in place. Needs `pull-requests: write`.'
    default: 'false'
  comment-key:
    description: 'Each value has a comment of its own. By default, each job of a matrix has.'
    default: ${{ toJSON(matrix) }}
  github-token:
    description: "The token for the comment, and the loop's only source for `GITHUB_TOKEN`."
    default: ${{ github.token }}
  # The loop's defaults are applied in code, so that the environment can fill in for an empty input.
  jules-api-key:
    description: 'Loop: the Jules API key. Required when `agent` is `jules`.'
  github-repo:
    description: 'Loop: the repository to work on, as `owner/repo`. Default: this repository.'
  target-branch:
    description: 'Loop: the branch that sessions start from and pull requests merge into. Default: `main`.'
  prompt:
    description: 'Loop: what the agent is asked. Default: `Do something interesting in this codebase`.'
  prompts:
    description: 'Loop: a JSON array of `{ "text", "probability" }`, drawn from once per session. Overrides `prompt`.'
  findings:
    description: 'Loop: the results folder of `explore`. Each session takes a finding that has not been tried, in place of a prompt. With none left, the loop uses `prompt` or `prompts` if one is set, and otherwise ends.'
  execution-timeout-secs:
    description: 'Loop: how long a session or a repair may take. Default: `1800`.'
  retry-max:
    description: 'Loop: attempts in all for one request. Default: `3`.'
  retry-base-secs:
    description: 'Loop: the first wait between attempts; each later one is three times as long. Default: `5`.'
  poll-interval-secs:
    description: 'Loop: the wait between polls of a session. Default: `15`.'
  poll-initial-delay-secs:
    description: 'Loop: the wait before the first poll of a session. Default: `0`.'
  quota-daily-limit:
    description: 'Loop: the most sessions and repairs to start in one UTC day. Default: no limit.'
  dry-run:
    description: 'Loop: check the credentials, then only simulate sessions and merges. Default: `false`.'
  agent:
    description: 'Loop: `command` for any coding agent with a command line, `copilot` or `jules`. Default: follows from `agent-command` or `jules-api-key`.'
  agent-command:
    description: 'Loop: the shell command of the `command` agent. It gets the prompt on standard input and in `LOOP_PROMPT`.'
  require-checks:
    description: 'Loop: `true`, `if-any` for a repository that may have no checks, `false`, or the comma-separated names of the checks that must pass before a merge. Default: `true`.'
  checks-settle-secs:
    description: 'Loop: how long the checks must stay passed, with no new one. Default: `30`.'
  checks-timeout-secs:
    description: 'Loop: how long to wait for checks. Default: `1800`.'
  repair-attempts:
    description: 'Loop: how often the agent is shown the failed checks of one pull request and may try again. Default: `0`.'
  protected-paths:
    description: 'Loop: comma-separated globs, or `none`. A pull request that touches one is left for a person. The word `default` stands for `.github/**` and the existing files of `sequences/**`. Default: `default`.'
  merge-method:
    description: 'Loop: `squash`, `merge` or `rebase`. Default: `squash`.'
  max-iterations:
    description: 'Loop: end the run after this many iterations. Default: no limit.'
  run-budget-secs:
    description: 'Loop: save and end the run after this long, or `none`. The next run carries on. Default: `240`.'
  exit-when-waiting:
    description: 'Loop: save and end the run instead of waiting for a hosted agent or for checks. Default: `false`.'
  state-branch:
    description: 'Loop: the branch that holds the state and the log, or `none` to keep them on disk. Default: `jules-state`.'
  jules-api-url:
    description: 'Loop: the origin of the Jules API, without `/v1alpha`. Default: the public service.'
  github-api-url:
    description: "Loop: the address of GitHub's REST API. Default: the runner's."
  github-graphql-url:
    description: "Loop: the address of GitHub's GraphQL API. Default: the runner's."
  resume:
    description: 'Loop: `true` ends a pause before the run. Default: `false`.'
outputs:
  status:
    description: '`Succeeded`, `Failed` or `Canceled`.'
  passed:
    description: 'How many sequences passed, flaky ones included. For `validate`, how many files were checked if all are valid.'
  failed:
    description: 'How many sequences failed. For invalid input, how many files have errors. For `explore`, how many new faults were found.'
  result-file:
    description: 'The absolute path of `result.json` or `explore.json`, or empty if nothing ran.'
  artifact-url:
    description: 'The address of the uploaded results, or empty.'
  paused:
    description: 'Loop: `true` if the loop is paused at the end of this run, else `false`.'
  pause-reason:
    description: 'Loop: why it is paused, or empty.'
  merged:
    description: 'Loop: how many pull requests this run merged.'
runs:
  using: node24
  main: dist/action.js
