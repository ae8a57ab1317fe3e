#!/bin/sh
# Installs whichever of Debian's tools `loveletter build android` lacks; with --tests, its tests' tools too.
set -eu

missing=
need() { command -v "$1" >/dev/null || [ -f "$1" ] || missing="$missing $2"; }

case "$*" in
    "") ;;
    --tests)
        need dexdump dexdump
        need enjarify enjarify
        need javac default-jdk-headless
        need npm npm
        ;;
    *)
        echo "usage: $0 [--tests]" >&2
        exit 2
        ;;
esac
need aapt2 aapt
need /usr/share/android-framework-res/framework-res.apk android-framework-res
need smali libsmali-java
need zipalign zipalign
need apksigner apksigner
need keytool default-jre-headless
[ -n "$missing" ] || exit 0

if ! command -v apt-get >/dev/null; then
    echo "$0: this is not Debian or Ubuntu; these packages are missing:$missing" >&2
    exit 1
fi
sudo=
if [ "$(id -u)" != 0 ]; then
    sudo=sudo
    command -v sudo >/dev/null || { echo "$0: as root, run: apt-get install$missing" >&2; exit 1; }
fi
echo "Installing$missing"
$sudo apt-get update -q
# shellcheck disable=SC2086 # one word a package
$sudo env DEBIAN_FRONTEND=noninteractive apt-get install -qy --no-install-recommends $missing
