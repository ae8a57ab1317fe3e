#!/bin/sh
# Finds a Chromium for the browser tests, or installs one. $1 is a Python that has Playwright.
set -eu

found() {
    "$1" -c '
from playwright.sync_api import sync_playwright
from tests.browser.harness import find_chromium
with sync_playwright() as playwright:
    find_chromium(playwright)'
}

found "$1" 2>/dev/null && exit 0
if [ -z "${LOVELETTER_CHROMIUM:-}" ]; then
    # Debian packages it; Ubuntu has only a snap, so there and elsewhere Playwright downloads its own.
    if grep -qs '^ID=debian' /etc/os-release; then
        [ "$(id -u)" = 0 ] && as_root= || as_root=sudo
        $as_root apt-get update -qq
        $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq chromium
    else
        "$1" -m playwright install --with-deps chromium
    fi
fi
found "$1"
