name: Publish the app

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - name: Install Rust's WebAssembly target and wasm-bindgen
        working-directory: web
        run: |
          rustup update stable
          rustup target add wasm32-unknown-unknown
          version=$(sed -n 's/^wasm-bindgen = "=\(.*\)"/\1/p' module/Cargo.toml)
          cargo install wasm-bindgen-cli --version "$version" --locked
      - run: web/build
      - uses: actions/upload-pages-artifact@v4
        with:
          path: web/dist/app

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
