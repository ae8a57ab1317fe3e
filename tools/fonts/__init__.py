"""The steps of `python -m tools.cut_fonts`."""
