name: Test and package

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-2022, macos-15]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 25
          cache: maven
      - name: Install what JavaFX and the sandbox need
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update -q
          sudo apt-get install -qy libpangoft2-1.0-0 fonts-dejavu-core bubblewrap poppler-utils
          sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      - name: Test
        shell: bash
        # With CI set, a test fails if a tool that only Linux has is missing.
        run: env -u CI mvn -B verify

  package:
    strategy:
      fail-fast: false
      matrix:
        # The oldest Ubuntu, so that the .deb installs on the most systems.
        os: [ubuntu-22.04, windows-2022, macos-15]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 25
          cache: maven
      - name: Build the installer
        shell: bash
        run: mvn -B -Dquick -DskipTests package exec:exec@installer
      - uses: actions/upload-artifact@v4
        with:
          name: backtrack-${{ runner.os }}
          if-no-files-found: error
          path: |
            target/dist/*.deb
            target/dist/*.msi
            target/dist/*.dmg
