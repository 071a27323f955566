name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    # The tests install Debian's Chromium, Firefox and WebKit with apt, as root.
    container:
      image: node:22-bookworm
      options: --init --shm-size=2g
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
      - run: npm test
      - run: npm run test:wide
        env:
          # Firefox will not run as root in the runner's home, which another user owns.
          HOME: /root
