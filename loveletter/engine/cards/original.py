"""The Japanese original's own card. Its other seven are Classic's, under other names."""

from ..card import Card

MINISTER = Card("minister", falls_at=12)
