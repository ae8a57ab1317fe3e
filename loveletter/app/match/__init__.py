"""A match in play: the seal, the stage, a turn and its result."""
