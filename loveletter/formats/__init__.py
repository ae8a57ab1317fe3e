"""Bytes and JSON in, checked values out: the round record and the match document."""
