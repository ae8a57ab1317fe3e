"""Finished matches, and the standings that follow from them."""
