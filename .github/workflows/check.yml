name: Check

on:
  push:
    branches: ["**"]
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    # .ci/run installs Debian's Chromium, as root.
    container: node:20-bookworm
    steps:
      - uses: actions/checkout@v4
      # The checkout belongs to the runner's user, and a test clones it.
      - run: git config --global --add safe.directory '*'
      - run: .ci/run
