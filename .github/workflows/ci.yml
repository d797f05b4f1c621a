name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ci-${{ github.ref }}
  cancel-in-progress: true

jobs:
  linux:
    name: Lint and test on Linux
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      # scripts/check-windows needs conda-forge to have this very release, which it may not for a new one.
      - run: rustup toolchain install 1.95.0 --component clippy,rustfmt && rustup default 1.95.0
      - run: PATH=$PATH:$CONDA/condabin .ci/run

  portable:
    name: Test on ${{ matrix.os }}
    strategy:
      fail-fast: false
      matrix:
        os: [macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - run: cargo test --locked

  oldest-rust:
    name: Build with the oldest Rust that Cargo.toml allows
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - run: |
          version=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
          rustup toolchain install "$version" --profile minimal
          cargo "+$version" build --locked

  action:
    name: Run the action on ${{ matrix.os }}
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - id: kubehazard
        uses: ./ # zizmor: ignore[self-repository] actionlint 1.7 knows only this form
        with:
          paths: examples/node-selector-conflict
          base: none
          fail-on: never
          sarif-file: kubehazard.sarif
      - name: Expect the example's error
        shell: bash
        env:
          ERRORS: ${{ steps.kubehazard.outputs.errors }}
        run: test "$ERRORS" = 1 && test -s kubehazard.sarif
