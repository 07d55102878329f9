# Builds and tests on each system. The release workflow calls this one, and waits for it.
name: test

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        runner: [ubuntu-24.04, windows-2025, macos-15]
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-go@v6
        with:
          go-version-file: go.mod

      - if: runner.os == 'Linux'
        run: make test

      # The runner's own OpenGL is 1.1. This makes Mesa the system's driver, so test programs find it in any folder.
      - if: runner.os == 'Windows'
        uses: ssciwr/setup-mesa-dist-win@v3
      - name: Choose llvmpipe, and spare gcc its spelling suggestions (see scripts/go-build)
        if: runner.os == 'Windows'
        shell: bash
        run: printf '%s\n' GALLIUM_DRIVER=llvmpipe CGO_CPPFLAGS=-D__cgo_undefined__2=size_t >>"$GITHUB_ENV"

      # A Mac runner has no GPU, and draws with Apple's software renderer.
      - if: runner.os != 'Linux'
        run: go run ./cmd/viewer --version
      - if: runner.os != 'Linux'
        run: go vet ./...
      - if: runner.os != 'Linux'
        run: go test -timeout 40m ./...
        env:
          CI: "" # tests that need ffmpeg, glslang, Neovim or a Chinese font may skip: Linux has run them
