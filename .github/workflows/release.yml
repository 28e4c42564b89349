name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  program:
    strategy:
      matrix:
        include:
          - { runner: windows-latest, name: windows }
          - { runner: macos-latest, name: macos-apple-silicon }
          - { runner: macos-15-intel, name: macos-intel }
          # A Linux program runs only where the C library is at least as new as its builder's.
          - { runner: ubuntu-22.04, name: linux }
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - name: Build
        run: |
          python -m pip install --no-deps --requirement requirements/package.txt
          python -m pip install --no-deps --no-build-isolation --editable .
          python scripts/make_program.py dist
      - name: Pack
        working-directory: dist
        env:
          NAME: Celebrities-${{ matrix.name }}
        run: |
          mkdir packed
          case "$RUNNER_OS" in
            Windows) cp Celebrities.exe "packed/$NAME.exe" && ./Celebrities.exe --version ;;
            macOS) ditto -c -k --keepParent Celebrities.app "packed/$NAME.zip" && Celebrities.app/Contents/MacOS/Celebrities --version ;;
            Linux) tar -czf "packed/$NAME.tar.gz" Celebrities && ./Celebrities --version ;;
          esac
      - uses: actions/upload-artifact@v4
        with:
          name: program-${{ matrix.name }}
          path: dist/packed/

  release:
    needs: program
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: program-*
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --draft --verify-tag --notes "" Celebrities-*
        env:
          GH_TOKEN: ${{ github.token }}

  # Pages must be set to deploy from Actions, and its environment must allow the tags.
  pocket:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - uses: actions/setup-node@v4
        with:
          node-version: "22"
      - run: scripts/site "$RUNNER_TEMP/site"
      - uses: actions/upload-pages-artifact@v3
        with:
          path: ${{ runner.temp }}/site
      - id: deploy
        uses: actions/deploy-pages@v4
