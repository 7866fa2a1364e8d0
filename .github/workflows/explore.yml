# Looks for crashes each week, and on request. In your repository, replace `uses: ./` with `uses: OWNER/sightloop@v1`.
name: Explore
on:
  schedule:
    - cron: '23 3 * * 1'
  workflow_dispatch:
    inputs:
      duration:
        description: Seconds of searching
        default: '600'
permissions:
  contents: read
jobs:
  explore:
    runs-on: ubuntu-latest
    # Shrinking and confirming what was found take about as long again as the search.
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      # The sandbox has no network and cannot write here, so build and install first.
      - name: Install the program
        run: sudo apt-get update && sudo apt-get install -y --no-install-recommends mousepad
      - name: Explore
        uses: ./
        with:
          mode: explore
          # Or `path: start.yml`, for a sequence that launches it, logs in and loads data.
          command: mousepad
          duration: ${{ inputs.duration || 600 }}
          workers: 2
