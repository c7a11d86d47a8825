# Builds a wheel and the command for each system, and keeps them as artifacts. It publishes nothing.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, ubuntu-24.04-arm, macos-15, macos-15-intel, windows-2025]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: pypa/cibuildwheel@v3.2.1
        env:
          # One wheel serves every Python from 3.10.
          CIBW_BUILD: cp310-*
          CIBW_SKIP: "*-musllinux_*"
          CIBW_ARCHS: auto64
          CIBW_BEFORE_ALL_LINUX: curl --proto =https -sSf https://sh.rustup.rs | sh -s -- -y --profile minimal
          CIBW_ENVIRONMENT_LINUX: PATH=$HOME/.cargo/bin:$PATH
          CIBW_ENVIRONMENT_MACOS: MACOSX_DEPLOYMENT_TARGET=11.0
          CIBW_TEST_EXTRAS: rl
          CIBW_TEST_REQUIRES: pytest
          CIBW_TEST_COMMAND: pytest {project}/bindings/python/tests/test_boards.py {project}/bindings/python/tests/test_rl.py
      - name: Take the command out of the wheel
        shell: bash
        run: |
          python -m zipfile --extract wheelhouse/*.whl unpacked
          chmod +x unpacked/*.data/scripts/*
          cp LICENSE-APACHE LICENSE-MIT unpacked/*.data/scripts/
          tar -czf "wheelhouse/mapkey-$RUNNER_OS-$RUNNER_ARCH.tar.gz" -C unpacked/*.data/scripts .
      - uses: actions/upload-artifact@v4
        with:
          name: mapkey-${{ matrix.os }}
          path: wheelhouse
