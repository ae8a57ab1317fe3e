"""One person against the bots."""
