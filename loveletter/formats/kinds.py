"""Tells our JSON from anyone else's, before any of it is checked."""

from typing import Literal

MATCH_FORMAT, RESULT_FORMAT, PLAYERS_FORMAT = "loveletter-match", "loveletter-result", "loveletter-players"
_ROUND_FIELDS = frozenset({"edition", "players", "deck", "moves"})


def kind_of(value: object) -> Literal["match", "result", "players", "round"] | None:
    if not isinstance(value, dict):
        return None
    name = value.get("format")
    name = name.strip().lower() if isinstance(name, str) else None
    if name == RESULT_FORMAT:
        return "result"
    if name == PLAYERS_FORMAT:
        return "players"
    rounds = value.get("rounds")
    if name == MATCH_FORMAT or (isinstance(rounds, list) and rounds and _is_round(rounds[0])):
        return "match"
    return "round" if _is_round(value) else None


def looks_ours(beginning: str) -> bool:
    """For text that is not JSON, or not all there."""
    text = beginning.lower().strip()
    named = '"loveletter-' in text or ('"edition"' in text and '"players"' in text)
    return named or (bool(text) and '{"format":"loveletter-'.startswith(text))


def _is_round(value: object) -> bool:
    """One field may be missing, so that the message can name it."""
    return isinstance(value, dict) and len(_ROUND_FIELDS - value.keys()) <= 1
