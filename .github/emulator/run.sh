#!/bin/sh
# Installs the APK on the emulator that is running, and reaches Home at the default and at a larger font size.
set -eu
app=games.loveletter.table
trap 'adb logcat -d > logcat.txt' EXIT

adb install "$1"
for size in 1.0 1.3; do
  adb shell settings put system font_scale "$size"
  adb shell am start -S -W -n "$app/.MainActivity"
  # An emulator's system is a debug build, on which every WebView can be inspected.
  adb forward tcp:9222 "localabstract:webview_devtools_remote_$(adb shell pidof -s "$app" | tr -d '\r')"
  python "$(dirname "$0")/reach_home.py" 9222
done
