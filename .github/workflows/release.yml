name: Attach the packages to a release

on:
  push:
    tags: ['v*']

permissions:
  contents: write

jobs:
  release:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - uses: actions/cache@v4
        with:
          path: .tools
          key: tools-ubuntu-24.04-${{ hashFiles('Cargo.lock', 'scripts/lib/install.sh') }}
      - name: Test
        run: scripts/test
      - name: Package
        run: scripts/package
        env:
          RELAYS: ${{ vars.RELAYS || 'public' }}
      - name: Attach
        run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --verify-tag --notes "See CHANGELOG.md."
          gh release upload "$GITHUB_REF_NAME" target/package/* --clobber
        env:
          GH_TOKEN: ${{ github.token }}
