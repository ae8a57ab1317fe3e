"""Finished matches, as standings and as each player's page."""
