# Builds the desktop application for each system, tries it on the sample take, and drafts a release from a tag.
# Not yet run: it has only been checked with actionlint.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # The oldest Linux that builds it is the oldest that runs it.
          - os: ubuntu-22.04
            program: build/desktop/frozen/kinefuse/kinefuse
          - os: windows-2022
            program: build/desktop/frozen/kinefuse/kinefuse-cli.exe
          - os: macos-15
            program: build/desktop/frozen/Kinefuse.app/Contents/MacOS/kinefuse
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - name: Install Qt's system libraries
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install -y libgl1 libglib2.0-0 libegl1 libfontconfig1 libxkbcommon0 libdbus-1-3 \
            libxkbcommon-x11-0 libxcb-cursor0 libxcb-icccm4 libxcb-image0 libxcb-keysyms1 libxcb-randr0 \
            libxcb-render-util0 libxcb-shape0 libxcb-xkb1
      - name: Build
        run: python installer/run.py bundle
      - name: Analyse the sample take with it
        env:
          PROGRAM: ${{ matrix.program }}
          KINEFUSE_MODELS: ${{ runner.temp }}/empty
        run: |
          "$PROGRAM" doctor
          cp -R build/desktop/models/sample "$RUNNER_TEMP/take"
          "$PROGRAM" analyze "$RUNNER_TEMP/take" --out "$RUNNER_TEMP/results"
          test -s "$RUNNER_TEMP/results/report.pdf"
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.os }}
          path: dist/kinefuse-*
          if-no-files-found: error

  draft:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: dist
          merge-multiple: true
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        working-directory: dist
        run: |
          sha256sum kinefuse-* > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" kinefuse-* SHA256SUMS --draft --verify-tag --generate-notes
