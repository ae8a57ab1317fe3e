"""The game as an APK: the web app inside a WebView, built with Debian's tools. See docs/android.md."""

from loveletter.packaging.android.apk import build_apk
from loveletter.packaging.android.keys import SigningKey, default_keystore

__all__ = ["SigningKey", "build_apk", "default_keystore"]
