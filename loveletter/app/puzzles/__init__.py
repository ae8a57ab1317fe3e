"""The daily letters."""
