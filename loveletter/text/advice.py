"""A move as a button offers it, and why one is recommended."""

from loveletter.bots.claims import Claim, Reason, Share
from loveletter.engine import Keep, Move, Play, Redraw

from .log import Narrator
from .phrase import Phrase


def offer(move: Move, seat: int, narrator: Narrator) -> Phrase:
    words = narrator.words
    if isinstance(move, Redraw):
        return words("play.redraw" if move.redraw else "play.stay")
    if isinstance(move, Keep):
        return words("play.keep", card=move.keep, cards=words.listed(move.bottom, "list.then"))
    return narrator.play("play", seat, move)


def recommended(move: Move, seat: int, narrator: Narrator) -> Phrase:
    """A button's "Ada has the King" would read as something that the app knows."""
    if isinstance(move, Play) and move.guess is not None:
        target, guess = narrator.names[move.targets[0]], narrator.guess(move.guess)
        return narrator.words("advice.guess", card=move.card, target=target, guess=guess)
    return offer(move, seat, narrator)


def because(reason: Reason, narrator: Narrator) -> Phrase:
    return narrator.words.paragraph(_claimed(claim, narrator) for claim in reason)


def _claimed(claim: Claim, narrator: Narrator) -> Phrase:
    words, key, share = narrator.words, f"reason.{claim.kind}", claim.share
    facts: dict[str, object] = claim._asdict()
    if claim.seat is not None:
        facts["player"] = narrator.names[claim.seat]
    if claim.guess is not None:
        facts["guess"] = narrator.guess(claim.guess)
    if not share:
        return words(key, **facts)
    facts |= {"count": share.count, "of": share.of, "theirs": share.only}
    if claim.seat is not None:
        facts["cards"] = words(f"reason.cards.{_extent(share)}", **facts)
    return words.first(f"{key}.{_extent(share)}", key, **facts)


def _extent(share: Share) -> str:
    return "known" if share.only else "all" if share.count == share.of else "some"
