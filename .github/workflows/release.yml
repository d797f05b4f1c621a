name: Release

on:
  push:
    tags: ["v[0-9]+.[0-9]+.[0-9]+"]

permissions:
  contents: read

jobs:
  build:
    name: Build ${{ matrix.target }}
    strategy:
      matrix:
        # action/download.sh asks for these targets.
        include:
          - { os: ubuntu-latest, target: x86_64-unknown-linux-musl }
          - { os: ubuntu-24.04-arm, target: aarch64-unknown-linux-musl }
          - { os: macos-latest, target: x86_64-apple-darwin }
          - { os: macos-latest, target: aarch64-apple-darwin }
          - { os: windows-latest, target: x86_64-pc-windows-msvc }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    defaults:
      run:
        shell: bash
    env:
      TARGET: ${{ matrix.target }}
      # `kubehazard init` names it in the hook and the workflow that it prints.
      KUBEHAZARD_REPOSITORY: ${{ github.repository }}
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - name: Expect the tag to name the crate's version
        run: grep -Fx "version = \"${GITHUB_REF_NAME#v}\"" Cargo.toml
      - if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install --yes musl-tools
      - run: rustup target add "$TARGET"
      - run: pipx install 'maturin==1.*'
      - name: Record a profile to optimise by
        id: profile
        if: matrix.target == 'x86_64-unknown-linux-musl'
        run: |
          rustup component add llvm-tools
          scripts/record_profile.py "$TARGET" "$RUNNER_TEMP/release.profdata" \
            --profdata "$(rustc --print target-libdir)/../bin/llvm-profdata"
          echo "flags=-Cprofile-use=$RUNNER_TEMP/release.profdata" >>"$GITHUB_OUTPUT"
      - run: scripts/build-release "$TARGET" dist
        env:
          RUSTFLAGS: ${{ steps.profile.outputs.flags }}
      # The ARM64 runner for macOS also builds for x86-64, and pip there refuses that wheel.
      - name: Install the wheel, and check the examples with it
        if: matrix.target != 'x86_64-apple-darwin'
        run: pipx install dist/*.whl && kubehazard check examples --fail-on never
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.target }}
          path: dist
          if-no-files-found: error

  publish:
    name: Publish on GitHub
    needs: build
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: write # to create the release
    steps:
      - uses: actions/download-artifact@v7
        with:
          path: dist
          merge-multiple: true
      - env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes dist/*

  pypi:
    name: Publish the wheels
    needs: publish
    runs-on: ubuntu-latest
    timeout-minutes: 10
    environment: pypi
    permissions:
      id-token: write # for PyPI's trusted publishing
    steps:
      - uses: actions/download-artifact@v7
        with:
          path: dist
          merge-multiple: true
      - run: pipx run uv publish --trusted-publishing always dist/*.whl

  images:
    name: Publish the image for ${{ matrix.arch }}
    needs: publish
    strategy:
      matrix:
        include:
          - { os: ubuntu-latest, arch: x86_64 }
          - { os: ubuntu-24.04-arm, arch: aarch64 }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 15
    permissions:
      contents: read
      packages: write # to push the image
    env:
      ARCH: ${{ matrix.arch }}
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/download-artifact@v7
        with:
          name: ${{ matrix.arch }}-unknown-linux-musl
          path: dist
      - name: Build it, and run its three programs
        run: |
          mv "dist/kubehazard-$ARCH-unknown-linux-musl" dist/kubehazard
          docker build --file packaging/Dockerfile --tag kubehazard dist
          docker run --rm kubehazard sh -c 'kubehazard --version && helm version && git --version'
      - name: Push it
        env:
          TOKEN: ${{ github.token }}
        run: |
          image=ghcr.io/${GITHUB_REPOSITORY,,}:${GITHUB_REF_NAME#v}-$ARCH
          docker login ghcr.io --username "$GITHUB_ACTOR" --password-stdin <<<"$TOKEN"
          docker tag kubehazard "$image"
          docker push "$image"

  image:
    name: Join the images under one tag
    needs: images
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      packages: write # to push the tag
    steps:
      - env:
          TOKEN: ${{ github.token }}
        run: |
          image=ghcr.io/${GITHUB_REPOSITORY,,}:${GITHUB_REF_NAME#v}
          docker login ghcr.io --username "$GITHUB_ACTOR" --password-stdin <<<"$TOKEN"
          docker buildx imagetools create --tag "$image" "$image-x86_64" "$image-aarch64"
