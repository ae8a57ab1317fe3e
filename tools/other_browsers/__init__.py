"""The game in engines other than Chromium.

    python -m tools.other_browsers firefox|webkit [--site DIR] [--pictures DIR]

Playwright drives only its own builds of these browsers, so this speaks WebDriver to the system's. It cannot
tell whether a glyph is well drawn: look at the pictures.
"""
