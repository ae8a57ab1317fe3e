"""Teaches Hard's network to play Classic, and writes `loveletter/bots/trained.py`. It needs NumPy."""
