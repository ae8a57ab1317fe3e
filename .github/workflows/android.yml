# Builds both APKs, and starts one on an emulator; see docs/android.md. Without the secret ANDROID_KEYSTORE
# each run signs with a new key, and its APK cannot update one from another run.
name: Android

on:
  workflow_dispatch:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  shell:
    name: The web app in a WebView
    runs-on: ubuntu-latest
    container: python:3.11-bookworm
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
      - name: Install
        run: |
          tools/android-tools.sh --tests
          apt-get install -qy --no-install-recommends chromium
          pip install -e ".[dev]"
      - name: Test
        run: pytest -m android tests/packaging/android tests/browser/android
      - name: Build
        env:
          ADDRESS: ${{ vars.APP_ADDRESS }}
          KEYSTORE: ${{ secrets.ANDROID_KEYSTORE }}
          KEY_ALIAS: ${{ secrets.ANDROID_KEY_ALIAS }}
          LOVELETTER_KEYSTORE_PASSWORD: ${{ secrets.ANDROID_KEYSTORE_PASSWORD }}
        run: |
          if [ -n "$KEYSTORE" ]; then
            printf %s "$KEYSTORE" | base64 -d > "$RUNNER_TEMP/key.p12"
            set -- --keystore "$RUNNER_TEMP/key.p12" --key-alias "${KEY_ALIAS:-loveletter}"
          else
            echo "::warning::No ANDROID_KEYSTORE secret: this APK cannot update an installed one."
          fi
          loveletter build android --out dist/loveletter.apk ${ADDRESS:+--address "$ADDRESS"} "$@"
      - uses: actions/upload-artifact@v7
        with:
          name: loveletter-apk
          path: dist/loveletter.apk
          if-no-files-found: error

  emulator:
    name: The shell reaches Home on an emulator
    needs: shell
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.12"
      - uses: actions/download-artifact@v8
        with:
          name: loveletter-apk
      - name: Install, and let the emulator use the processor's virtualisation
        run: |
          pip install websocket-client==1.8.0
          sudo chmod a+rw /dev/kvm
      - name: Make room for the emulator's disk
        run: sudo rm -rf /usr/share/dotnet /opt/ghc /usr/local/.ghcup
      - uses: reactivecircus/android-emulator-runner@v2
        with:
          api-level: 35
          target: google_apis
          arch: x86_64
          profile: pixel_6
          ram-size: 4096M
          script: .github/emulator/run.sh loveletter.apk
      - uses: actions/upload-artifact@v7
        if: failure()
        with:
          name: emulator-log
          path: logcat.txt

  flet:
    name: Flet's own client
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.12"
      - name: Install
        run: |
          pip install "flet[cli]==1.0.5"
          sudo apt-get update -q
          sudo apt-get install -qy aapt
      - name: Build
        env:
          KEYSTORE: ${{ secrets.ANDROID_KEYSTORE }}
          KEY_ALIAS: ${{ secrets.ANDROID_KEY_ALIAS }}
          PASSWORD: ${{ secrets.ANDROID_KEYSTORE_PASSWORD }}
        run: |
          if [ -n "$KEYSTORE" ]; then
            export FLET_ANDROID_SIGNING_KEY_STORE="$RUNNER_TEMP/key.p12"
            export FLET_ANDROID_SIGNING_KEY_STORE_PASSWORD="${PASSWORD:-loveletter}"
            export FLET_ANDROID_SIGNING_KEY_ALIAS="${KEY_ALIAS:-loveletter}"
            printf %s "$KEYSTORE" | base64 -d > "$FLET_ANDROID_SIGNING_KEY_STORE"
          else
            echo "::warning::No ANDROID_KEYSTORE secret: these APKs cannot update an installed one."
          fi
          flet build apk --yes --no-rich-output
      - uses: actions/upload-artifact@v7
        with:
          name: loveletter-flet-apks
          path: build/apk/*.apk
          if-no-files-found: error
      - name: Check that no plug-in added a permission
        run: |
          for apk in build/apk/*.apk; do aapt2 dump permissions "$apk"; done > permissions.txt
          if grep "uses-permission.*'android\.permission\." permissions.txt; then
            echo "::error::Set these to false under [tool.flet.android.permission] in pyproject.toml."
            exit 1
          fi
