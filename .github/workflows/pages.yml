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
  # Each has a runner of its own, since solving takes most of the disk.
  pack:
    runs-on: ${{ vars.PACK_RUNNER || 'ubuntu-24.04' }}
    strategy:
      matrix:
        game: ${{ fromJSON(vars.PACKS || '["nine", "nine-noflying"]') }}
    env:
      GAME: ${{ matrix.game }}
    steps:
      - uses: actions/checkout@v5
      - id: cache
        uses: actions/cache@v4
        with:
          path: solved/pack
          key: pack-${{ matrix.game }}-${{ hashFiles(format('docs/packs/{0}.txt', matrix.game)) }}
      - if: steps.cache.outputs.cache-hit != 'true'
        run: |
          folder=solved/pack/$GAME
          cargo run --locked --release --features tools --bin morris -- pack --variant "$GAME" --out "${folder%/nine}" |
            diff "docs/packs/$GAME.txt" -
        shell: bash
      - uses: actions/upload-artifact@v4
        with:
          name: pack-${{ matrix.game }}
          path: solved/pack
          retention-days: 1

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
      - uses: actions/download-artifact@v4
        with:
          pattern: pack-*
          path: solved/pack
          merge-multiple: true
      - name: Build
        run: scripts/build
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
