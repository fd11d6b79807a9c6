# Builds the program for Windows, macOS and Linux. A tag such as v0.1.0 also drafts a release of them.
name: Binaries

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
          - { system: windows-x86_64, runner: windows-2025, target: x86_64-pc-windows-msvc }
          - { system: macos-arm64, runner: macos-15, target: aarch64-apple-darwin }
          - { system: macos-x86_64, runner: macos-15, target: x86_64-apple-darwin }
          # The program needs a C library as new as its builder's, so this is an old system.
          - { system: linux-x86_64, runner: ubuntu-22.04, target: x86_64-unknown-linux-gnu }
    name: ${{ matrix.system }}
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 60
    env:
      SYSTEM: ${{ matrix.system }}
      TARGET: ${{ matrix.target }}
      # So that Windows needs no Visual C++ runtime.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - run: rustup toolchain install 1.93 --profile minimal --target "$TARGET" --no-self-update && rustup default 1.93
      - name: Install ALSA, without which the build is silent
        if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install -y libasound2-dev
      - run: cargo build --locked --release --target "$TARGET"
      - name: Archive
        run: |
          name=pocket-arcade-$(cargo pkgid | sed 's/.*[#@]//')-$SYSTEM
          mkdir "$name" archives
          cp LICENSE NOTICES.txt "$name"
          if [ "$RUNNER_OS" = Windows ]; then
            cp "target/$TARGET/release/pocket-arcade.exe" "$name"
            7z a "archives/$name.zip" "$name"
          else
            cp "target/$TARGET/release/pocket-arcade" "$name"
            tar -czf "archives/$name.tar.gz" "$name"
          fi
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.system }}
          path: archives
          if-no-files-found: error

  draft:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - run: sha256sum pocket-arcade-* >SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes pocket-arcade-* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
