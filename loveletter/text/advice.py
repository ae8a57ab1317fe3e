"""A move as a button offers it, and a bot's second opinion in plain words."""

from collections.abc import Iterator

from loveletter.bots import Advice
from loveletter.engine import Keep, Move, Play, Redraw, SeatView

from .log import Narrator
from .phrase import Phrase
from .words import Words


def offer(move: Move, seat: int, narrator: Narrator) -> Phrase:
    words = narrator.words
    if isinstance(move, Redraw):
        return words("play.redraw" if move.redraw else "play.stay")
    if isinstance(move, Keep):
        return words("play.keep", card=move.keep, cards=words.listed(move.bottom, "list.then"))
    return narrator.play("play", seat, move)


def advice_sentences(advice: Advice, view: SeatView, played: Move, narrator: Narrator) -> Iterator[Phrase]:
    words = narrator.words
    same = advice.move == played
    yield words(
        "advice.same" if same else "advice.other",
        player=narrator.names[view.seat],
        move=offer(advice.move, view.seat, narrator),
    )
    move = advice.move
    for target in move.targets if isinstance(move, Play) else ():
        if holds := advice.holds.get(target):
            card = max(holds, key=lambda card: holds[card])
            yield words(
                "advice.holds", player=narrator.names[target], card=card, odds=_odds(holds[card], words)
            )
    yield words("advice.wins", odds=_odds(advice.win_chance, words))


def _odds(chance: float, words: Words) -> Phrase:
    tenths = round(chance * 10)
    return words.first(f"odds.{tenths}", "odds", tenths=tenths)
