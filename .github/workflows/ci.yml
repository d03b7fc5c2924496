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
      - name: Install the system packages that the tests need
        run: >-
          sudo apt-get update -qq && sudo apt-get install -qq -y --no-install-recommends tmux wine wine64 git-lfs
          bubblewrap slirp4netns iptables fuse3 libfuse3-dev libutf8proc-dev pkg-config chromium-browser
      - run: bash .ci/run

  macos:
    runs-on: macos-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 20
          package-manager-cache: false
      - run: node --test test/smoke/bundles.mjs
      - run: npx -y pnpm@10 install
      - run: npm run test:mac

  windows:
    runs-on: windows-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 20
          package-manager-cache: false
      - run: node --test test/smoke/bundles.mjs
