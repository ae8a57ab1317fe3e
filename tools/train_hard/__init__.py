"""Teaches Hard's network to play Classic, and writes `loveletter/bots/network.bin`. It needs NumPy."""
