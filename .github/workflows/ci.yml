name: CI
on:
  push:
    branches: [main]
  pull_request:
  workflow_call:
permissions:
  contents: read
jobs:
  ubuntu:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-24.04, ubuntu-latest]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - uses: mamba-org/setup-micromamba@v3
      - name: Let browsers make their sandboxes
        run: sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      - run: .ci/run

  # The oldest toolkits and the oldest Node, as root.
  debian-12:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    container:
      image: node:20-bookworm
      # An init process collects ended programs, which the tests would otherwise find still listed.
      # The lane on Debian 13 mounts folders, which takes the privilege.
      options: --init --shm-size 1g --privileged
    steps:
      - uses: actions/checkout@v6
      - uses: mamba-org/setup-micromamba@v3
      - name: Test, lint, and check that dist/ is fresh
        run: |
          git config --global --add safe.directory "$GITHUB_WORKSPACE"
          .ci/run

  action:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v6
      - run: sudo apt-get update && sudo apt-get install -y --no-install-recommends mousepad
      - name: Pass, installing the virtual display on the way
        uses: ./
        with:
          path: sequences/mousepad.yml
      - name: Fail
        id: failing
        continue-on-error: true
        uses: ./
        with:
          path: test/action/failing.yml
      - name: Check that it failed
        env:
          SEEN: ${{ steps.failing.outcome }} ${{ steps.failing.outputs.status }} ${{ steps.failing.outputs.failed }}
        run: test "$SEEN" = 'failure Failed 1'
