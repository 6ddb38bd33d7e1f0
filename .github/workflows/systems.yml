# Runs the tests on real Windows and macOS, with the toolchains that their runners come with.
name: systems

on: [push, pull_request]

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - run: rustup update stable
      - run: cargo test --locked
      - run: cargo run --locked -- doctor c cpp java python javascript
      - run: >-
          cargo test --locked --test it -- --ignored --test-threads 1
          saved_files:: locations::a_crash right_programs_are_accepted programs_that_try_to_leak
      - if: runner.os == 'Windows'
        name: Visual Studio's compiler
        run: |
          cargo run --locked -- doctor c cpp --compiler cl
          cargo run --locked -- judge turtle tests/programs/right/turtle/sets.cpp --compiler cl
      - if: runner.os == 'macOS'
        run: cargo run --locked -- doctor swift
      - name: The wheel
        run: |
          MATURIN_PEP517_ARGS="--profile dev" python -m pip install .
          python -m gridwalk judge turtle tests/programs/right/turtle/complex_plane.py
