"""A position as its player can count it: from their notes and the cards in sight, and by no reading."""

from collections import Counter
from collections.abc import Callable, Mapping
from functools import reduce
from operator import or_

from ..engine import Card, Move, Play, SeatView
from ..engine.events import Discarded, Played, PutUnder, Traded
from ..engine.legal import other_card
from ..engine.notes import notes, unseen
from .claims import Share
from .effects import I_GO_OUT, THEY_GO_OUT
from .rules import rules_of


class Outlook:
    def __init__(self, view: SeatView) -> None:
        self.view, self.notes, self.unseen = view, notes(view), +unseen(view)
        self.rules, self.values = rules_of(view.table.edition), view.table.edition.values
        self.plays = [move for move in view.legal_moves if isinstance(move, Play)]
        self.could_hold = {note.seat: self._copies(note.seat, note.possible) for note in self.notes.opponents}
        self.opposing: Counter[Card] = reduce(or_, self.could_hold.values())
        """The cards that one opponent or another could hold."""
        self.has_another_turn = view.table.pile >= len(view.table.still_in)

    def kept(self, play: Play) -> Card:
        return other_card(self.view.hand, play.card)

    def opponent(self, play: Play) -> int | None:
        """The one opponent whom the play chooses."""
        others = [seat for seat in play.targets if seat != self.view.seat]
        return others[0] if len(others) == 1 else None

    def effects(self, play: Play) -> Mapping[Card, int]:
        """For each card that its one opponent could hold."""
        if (seat := self.opponent(play)) is None:
            return {}
        index = self.rules.index
        hit, miss = (
            table[index[play.card]][index[self.kept(play)]]
            for table in (self.rules.on_hit, self.rules.on_miss)
        )
        return {
            card: (hit if self.values[card] == play.guess else miss)[index[card]]
            for card in self.could_hold[seat]
        }

    def does(self, play: Play, flag: int) -> bool:
        """Whether the play has this effect, at least against some card."""
        rules, card = self.rules, self.rules.index[play.card]
        if not play.targets:
            return bool(rules.on_nobody[card] & flag)
        if play.targets == (self.view.seat,):
            return bool(rules.on_oneself[card][rules.index[self.kept(play)]] & flag)
        return any(effect & flag for effect in self.effects(play).values())

    def wins(self, play: Play) -> Share:
        """The cards against which the play puts its opponent out."""
        return self._against(play, THEY_GO_OUT)

    def losses(self, play: Play) -> Share:
        return self._against(play, I_GO_OUT)

    def covered(self, play: Play) -> Share:
        """The cards that the play's guess names."""
        return share(self.could_hold[play.targets[0]], lambda card: self.values[card] == play.guess)

    def is_hopeless_guess(self, move: Move) -> bool:
        """Whether it names an impossible card, although the same card could name a possible one."""
        if not isinstance(move, Play) or move.guess is None or self.covered(move).count:
            return False
        return any(self.covered(play).count for play in self.plays if play.card is move.card)

    def last_play(self, seat: int) -> Card | None:
        """What that seat played in preference to the card that it holds now."""
        for event in reversed(self.view.events):
            if isinstance(event, Traded) and seat in event.witnesses:
                break
            if isinstance(event, Discarded | PutUnder | Played) and event.seat == seat:
                return event.play.card if isinstance(event, Played) else None
        return None

    def _against(self, play: Play, flag: int) -> Share:
        effects, seat = self.effects(play), self.opponent(play)
        return share(
            Counter() if seat is None else self.could_hold[seat], lambda card: effects[card] & flag > 0
        )

    def _copies(self, seat: int, possible: tuple[Card, ...]) -> Counter[Card]:
        settled = (note.possible for note in self.notes.opponents if note.seat != seat)
        elsewhere = [*self.notes.pile, *(cards[0] for cards in settled if len(cards) == 1)]
        return +Counter({card: self.unseen[card] - elsewhere.count(card) for card in possible})


def share(cards: Counter[Card], test: Callable[[Card], bool]) -> Share:
    count = sum(copies for card, copies in cards.items() if test(card))
    return Share(count, cards.total(), next(iter(cards)) if len(cards) == 1 else None)
