name: verify
on: [push, pull_request]
permissions:
  contents: read
jobs:
  verify:
    runs-on: ubuntu-latest
    # Debian, because its packages are the references that the tests were written against.
    container: debian:12
    timeout-minutes: 30
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends ca-certificates curl git unzip openjdk-17-jdk
      - uses: actions/checkout@v4
      - run: ./verify
