"""Asks Android's own tools about an APK."""

import re
import subprocess


def output_of(*command):
    done = subprocess.run(command, capture_output=True, encoding="utf-8", errors="replace")
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def signer(apk):
    """The certificate's SHA-256, if the signatures hold."""
    report = output_of("apksigner", "verify", "--verbose", "--print-certs", apk)
    assert "(APK Signature Scheme v2): true" in report
    assert "(APK Signature Scheme v3): true" in report
    return re.search(r"certificate SHA-256 digest: (\w+)", report)[1]
