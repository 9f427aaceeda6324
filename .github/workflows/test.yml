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
    steps:
      - uses: actions/checkout@v5
      - run: rustup update stable
      - name: Run the tests
        run: cargo test --locked
      - name: Run the rule fixtures
        run: cargo run --locked -- test fixtures --strict --format github
