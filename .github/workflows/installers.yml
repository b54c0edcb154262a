name: Installers

on:
  push:
    tags: ['v*']
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: '25'
          cache: maven
      - run: mvn -B -ntp verify

  installer:
    needs: test
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-24.04, type: deb, launcher: hunch/bin/hunch }
          - { os: windows-2025, type: msi, launcher: hunch/hunch-console.exe }
          - { os: macos-15, type: dmg, launcher: Hunch.app/Contents/MacOS/Hunch }
          - { os: macos-15-intel, type: dmg, launcher: Hunch.app/Contents/MacOS/Hunch }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v6
      # JDK 25 brings a JavaFX that still gets fixes.
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: '25'
          cache: maven
      - name: Build
        run: mvn -B -ntp -Pinstaller -DskipTests package
      - name: Play a round and find it in the history
        env:
          HUNCH: target/dist/${{ matrix.launcher }}
        run: |
          printf '3\n12\n' | "$HUNCH" code 92MH4-TK2YJ --console --data-dir target/data
          "$HUNCH" history --data-dir target/data | grep ',won,'
      - uses: actions/upload-artifact@v7
        with:
          name: hunch-${{ matrix.os }}
          path: target/dist/*.${{ matrix.type }}
          if-no-files-found: error
