# Builds each installer on its own system. This workflow has not been run yet.
name: Installers

on:
  push:
    tags: ['v*']
  workflow_dispatch:

permissions:
  contents: read

jobs:
  installer:
    strategy:
      fail-fast: false
      matrix:
        include:
          # An older Ubuntu, since a package needs a C library as new as its runtime was built with.
          - { os: ubuntu-22.04, type: deb, launcher: hunch/bin/hunch }
          - { os: windows-2022, type: msi, launcher: hunch/hunch-console.exe }
          - { os: macos-15, type: dmg, launcher: Hunch.app/Contents/MacOS/Hunch }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: '17'
          cache: maven
      - name: Build
        run: mvn -B -ntp -Pinstaller -DskipTests package
      - name: Play a round and find it in the history
        env:
          HUNCH: target/dist/${{ matrix.launcher }}
        run: |
          printf '3\n12\n' | "$HUNCH" code 92MH4-TK2YJ --console --data-dir target/data
          "$HUNCH" history --data-dir target/data | grep ',won,'
      - uses: actions/upload-artifact@v4
        with:
          name: hunch-${{ matrix.type }}
          path: target/dist/*.${{ matrix.type }}
          if-no-files-found: error
