"""Plays moves and showdowns out for the whole table, from public facts alone."""
