# Drives Notepad and TextEdit on GitHub's own Windows and macOS machines, which have a desktop.
# In your repository, replace `uses: ./` with `uses: OWNER/sightloop@v1`, and `path` with your sequences.
name: Smoke
on:
  push:
    branches: [main]
  pull_request:
permissions:
  contents: read
jobs:
  windows:
    runs-on: windows-latest
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - name: Enlarge the screen, which starts at 1024x768
        shell: powershell
        run: Set-DisplayResolution -Width 1920 -Height 1080 -Force
      - uses: ./
        with:
          path: test/smoke/windows*.yml

  macos:
    runs-on: macos-latest
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - name: Keep macOS from changing what is typed
        run: |
          for habit in Capitalization DashSubstitution PeriodSubstitution QuoteSubstitution SpellingCorrection; do
            defaults write -g "NSAutomatic${habit}Enabled" -bool false
          done
      - uses: ./
        with:
          path: test/smoke/macos.yml
