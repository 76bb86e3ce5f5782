name: Publish to GitHub Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages

jobs:
  # It has a runner of its own, since solving takes most of the disk.
  pack:
    runs-on: ubuntu-24.04
    outputs:
      key: ${{ steps.cache.outputs.cache-primary-key }}
    steps:
      - uses: actions/checkout@v5
      - id: cache
        uses: actions/cache/restore@v4
        with:
          path: solved/pack
          key: pack-${{ hashFiles('docs/pack.txt', 'crates/engine/src/pack/**', 'crates/engine/src/evaluator/**', 'crates/cli/src/solving/pack/**', 'static/data/nets/nine.bin') }}
          lookup-only: true
      - if: steps.cache.outputs.cache-hit != 'true'
        run: cargo run --locked --release --features tools --bin morris -- pack --out solved/pack | diff docs/pack.txt -
        shell: bash
      - if: steps.cache.outputs.cache-hit != 'true'
        uses: actions/cache/save@v4
        with:
          path: solved/pack
          key: ${{ steps.cache.outputs.cache-primary-key }}

  build:
    needs: pack
    runs-on: ubuntu-24.04
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v5
      - id: pages
        uses: actions/configure-pages@v5
      - uses: actions/cache@v4
        with:
          path: .tools
          key: tools-ubuntu-24.04-${{ hashFiles('Cargo.lock', 'scripts/lib/install.sh') }}
      - name: Test
        run: scripts/test
      - uses: actions/cache/restore@v4
        with:
          path: solved/pack
          key: ${{ needs.pack.outputs.key }}
          fail-on-cache-miss: true
      - name: Build
        run: scripts/pack
        env:
          RELAYS: ${{ vars.RELAYS || 'public' }}
          SITE_URL: ${{ steps.pages.outputs.base_url }}
      - uses: actions/upload-pages-artifact@v4
        with:
          path: dist

  publish:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
