name: Test and release

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

env:
  SOBREMESA_MYPYC: require

defaults:
  run:
    shell: bash

jobs:
  # Each system is tested with the Python and the packages that its installer ships, and waits for no other.
  system:
    name: ${{ matrix.name }}
    strategy:
      fail-fast: false
      matrix:
        include:
          - name: linux
            os: ubuntu-24.04
            # What is compiled on the runner itself would need a later C library than Ubuntu 22.04 has.
            image: python:3.11-bookworm
            test: git config --global safe.directory "$PWD" && bash .ci/run
            trial: deb
          - { name: windows, os: windows-2025, test: python run.py test, trial: windows }
          - { name: macos-apple-silicon, os: macos-15, test: python run.py test, trial: dmg }
          - { name: macos-intel, os: macos-15-intel, test: python run.py test, trial: dmg }
    runs-on: ${{ matrix.os }}
    container:
      image: ${{ matrix.image }} # With none, the job runs on the runner itself.
      options: --privileged # For the trial's own Debian root.
    timeout-minutes: 90
    env:
      PIP_CONSTRAINT: packaging/constraints.txt
      WANTS_INSTALLER: ${{ github.ref_type == 'tag' || github.event_name == 'workflow_dispatch' }}
      CAN_SIGN: ${{ secrets.MACOS_CERTIFICATE != '' }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        if: runner.os != 'Linux'
        with:
          python-version: "3.11"
          cache: pip
      - name: The tag names the version
        if: github.ref_type == 'tag'
        run: grep --quiet --line-regexp --fixed-strings "version = \"${GITHUB_REF_NAME#v}\"" pyproject.toml
      - name: Test
        run: ${{ matrix.test }}
      - name: Install NSIS
        if: env.WANTS_INSTALLER == 'true' && runner.os == 'Windows'
        run: choco install nsis --yes --no-progress
      - name: Unlock the signing credentials
        if: env.WANTS_INSTALLER == 'true' && runner.os == 'macOS' && env.CAN_SIGN == 'true'
        run: bash packaging/macos/keychain.sh >> "$GITHUB_ENV"
        env:
          MACOS_CERTIFICATE: ${{ secrets.MACOS_CERTIFICATE }}
          MACOS_CERTIFICATE_PASSWORD: ${{ secrets.MACOS_CERTIFICATE_PASSWORD }}
          APPLE_ID: ${{ secrets.APPLE_ID }}
          APPLE_APP_PASSWORD: ${{ secrets.APPLE_APP_PASSWORD }}
          APPLE_TEAM_ID: ${{ secrets.APPLE_TEAM_ID }}
      - name: Build the installer, and try it
        if: env.WANTS_INSTALLER == 'true'
        run: |
          python packaging/build.py
          python packaging/check.py ${{ matrix.trial }}
      - uses: actions/upload-artifact@v7
        if: env.WANTS_INSTALLER == 'true'
        with:
          name: installer-${{ matrix.name }}
          path: dist/*
          if-no-files-found: error

  # An install from source gets the latest packages that pyproject.toml allows.
  latest:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
          cache: pip
      - run: python .ci/prepare.py && python run.py test

  # With the installers that passed. Running a failed job again adds its installer.
  release:
    if: ${{ !cancelled() && github.ref_type == 'tag' }}
    needs: system
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - run: sha256sum sobremesa* > SHA256SUMS
      - run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
          gh release upload "$GITHUB_REF_NAME" sobremesa* SHA256SUMS --clobber
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
