# Pushing a tag such as v1.2.0 publishes a release with archives for each system, once the tests pass on each.
# A manual run on a branch publishes nothing.
name: release

on:
  push:
    tags: ["v[0-9]*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    uses: ./.github/workflows/test.yml

  build:
    strategy:
      matrix:
        include:
          # The oldest runner links against the oldest glibc, so its binary runs on the most distributions.
          - { name: linux, system: linux, runner: ubuntu-22.04 }
          - { name: windows, system: windows, runner: ubuntu-24.04 }
          - { name: macos-arm64, system: macos, runner: macos-15 }
          - { name: macos-amd64, system: macos, runner: macos-15-intel }
    runs-on: ${{ matrix.runner }}
    env:
      GOFLAGS: -trimpath
      # The .deb's maintainer is whoever makes the release, at the address that GitHub keeps for them.
      DEBFULLNAME: ${{ github.actor }}
      DEBEMAIL: ${{ github.actor_id }}+${{ github.actor }}@users.noreply.github.com
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0 # the version comes from the tags
          persist-credentials: false
      - uses: actions/setup-go@v6
        with:
          go-version-file: go.mod
          cache: false
      - if: matrix.system == 'macos'
        run: brew install librsvg
      - run: scripts/dist ${{ matrix.system }}
      - name: Run the archive's binary
        if: matrix.system != 'windows'
        run: |
          tar -xzf dist/*.tar.gz -C "$RUNNER_TEMP" --strip-components 1
          "$RUNNER_TEMP/viewer" list
      - name: Check the unpacked bundle's signature
        if: matrix.system == 'macos'
        run: codesign --verify --strict "$RUNNER_TEMP/ShaderLab Viewer.app"
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.name }}
          path: dist/
          if-no-files-found: error

  publish:
    if: github.ref_type == 'tag'
    needs: [test, build]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v5
        with:
          merge-multiple: true
      - run: |
          sha256sum shaderlab-viewer* >SHA256SUMS
          gh release view "$GITHUB_REF_NAME" >/dev/null 2>&1 || gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
          gh release upload "$GITHUB_REF_NAME" --clobber shaderlab-viewer* SHA256SUMS
