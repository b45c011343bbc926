name: Test and publish

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}

jobs:
  test:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
          cache: npm
      - name: Use the pinned Rust
        run: |
          version=$(sed -n 's/^rust = "\(.*\)"/\1/p' wasm-pack.toml)
          rustup toolchain install "$version" --profile default --target wasm32-unknown-unknown
          rustup default "$version"
      - uses: actions/cache@v4
        with:
          path: |
            ~/.cache/wordglass
            ~/.cargo/registry
            target
          key: ${{ runner.os }}-${{ hashFiles('Cargo.lock', 'wasm-pack.toml', 'tests/oracle/requirements.txt') }}
      - run: bash .ci/run
      - name: Offer the site's zip beside it
        run: cp wordglass-site.zip dist/
      - uses: actions/upload-pages-artifact@v3
        with:
          path: dist

  publish:
    if: github.event_name != 'pull_request' && github.ref == 'refs/heads/main'
    needs: test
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
