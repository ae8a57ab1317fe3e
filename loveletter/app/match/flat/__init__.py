"""A device that lies flat. There are no letters: each player looks at their card, and pushes one to play."""
