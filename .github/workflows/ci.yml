name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ci-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 20
          package-manager-cache: false
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
          micromamba-binary-path: ${{ runner.temp }}/bin/micromamba
      - name: Put micromamba on PATH
        run: echo "$RUNNER_TEMP/bin" >> "$GITHUB_PATH"
      - name: Install tmux and Wine and Git LFS
        run: sudo apt-get update -qq && sudo apt-get install -qq -y --no-install-recommends tmux wine wine64 git-lfs
      - run: bash .ci/run
