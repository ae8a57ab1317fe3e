"""Who is pictured on a card. An edition may give a familiar card to another character."""

from loveletter.engine import Card, Edition

_RECAST = {
    "original": {
        "priest": "jester",
        "baron": "knight",
        "handmaid": "priestess",
        "prince": "wizard",
        "king": "general",
    },
}


def character(card: Card, edition: Edition | None) -> str:
    """The name of its portrait, its emblem and its colour."""
    return _RECAST.get(edition.name if edition else "", {}).get(card.name, card.name)


def portrait_of(card: Card, edition: Edition) -> str:
    return f"portraits/{character(card, edition)}"
