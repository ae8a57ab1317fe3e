"""A turn: the hand, and each thing that a card can ask for."""
