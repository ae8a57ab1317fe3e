"""Starts the Flet app."""

from loveletter.platform.start import run

run()
