"""The daily letters: Classic positions in which exactly one move takes the round for certain."""
