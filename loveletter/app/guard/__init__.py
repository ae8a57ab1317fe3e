"""Keeps a clumsy finger from pressing what has only just appeared under it."""
