"""Starts the Flet app."""

from loveletter.ui.app import run

run()
