"""Finds the daily letters in rounds among bots: `python -m tools.mine_puzzles`."""
