"""A round told in sentences: the public side of each move, and the secret side for those who witnessed it."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple, assert_never

from loveletter.engine import Card, Edition, Play, TableView
from loveletter.engine.events import (
    Ambushed,
    Answered,
    Backed,
    Cancelled,
    Compared,
    Discarded,
    Drew,
    Earned,
    Ended,
    Event,
    Fell,
    Guessed,
    Marked,
    Played,
    Protected,
    PutUnder,
    Saw,
    Traded,
    WentOut,
    by_move,
)
from loveletter.table.people.names import reading
from loveletter.table.scenes import PublicState
from loveletter.table.seat import Seat, against_bots

from .phrase import Name, Phrase, You
from .words import Words


class Entry(NamedTuple):
    """One line of the log."""

    card: Card | None
    public: Phrase
    secret: Phrase = Phrase()
    chosen: tuple[int, ...] = ()
    """The seats that the move chose."""
    won: bool = False


class Narrator(NamedTuple):
    words: Words
    names: tuple[Name, ...]
    edition: Edition

    def log(
        self,
        events: Sequence[Event],
        looks: Sequence[tuple[int, int]] = (),
        reader: int | None = None,
        since: int = 0,
    ) -> list[Entry]:
        """An entry for each move from number `since` on, and for each look: (moves made by then, seat)."""
        entries, card = [], None
        for number, move in enumerate([(), *by_move(events)]):
            if move and isinstance(move[0], Played):
                card = move[0].play.card
            elif move and isinstance(move[0], Fell):
                card = move[0].card
            if move and number > since:
                secrets = self.secrets(move, reader) if reader is not None else Phrase()
                chosen = move[0].play.targets if isinstance(move[0], Played) else ()
                entries.append(Entry(card, self.words.paragraph(self._public(move)), secrets, chosen))
            entries += [
                Entry(None, self.words("log.looked", player=self.names[seat]))
                for made, seat in looks
                if made == number >= since
            ]
        return entries

    def whole_round(self, public: PublicState) -> list[Entry]:
        """The table's log, and who won."""
        table = public.table
        entries = self.log(table.events, public.looks)
        if table.ending:
            won = self.words("and_detail", name=self.headline(table.winners, "round"), detail=self.why(table))
            entries.append(Entry(None, won, won=True))
        return entries

    def last_move(self, events: Sequence[Event]) -> Entry | None:
        entries = self.log(events, since=max(0, len(by_move(events)) - 1))
        return entries[-1] if entries else None

    def latest_looks(self, events: Sequence[Event], looks: Sequence[tuple[int, int]]) -> list[Phrase]:
        made = len(by_move(events))
        counts = Counter(seat for moves, seat in looks if moves == made)
        return [
            self.words(
                "log.looked" if count == 1 else "log.looked.again", player=self.names[seat], count=count
            )
            for seat, count in counts.items()
        ]

    def secrets(self, move: Sequence[Event], reader: int) -> Phrase:
        sentences = (self._secret(event, reader) for event in move)
        return self.words.paragraph(sentence for sentence in sentences if sentence)

    def headline(self, winners: Sequence[int], of: str) -> Phrase:
        if not winners:
            return self.words("round.drawn")
        players = self.players(winners)
        return self.words(f"won.{of}" if len(winners) == 1 else f"won.{of}.shared", players=players)

    def why(self, table: TableView) -> Phrase:
        """Why the round's winners won, with the arithmetic if there was any."""
        return self.words.paragraph(self._reasons(table))

    def token(self, event: Earned | Cancelled) -> Phrase:
        if isinstance(event, Earned):
            return self.words(f"log.earned.{event.card.name}", player=self.names[event.seat], card=event.card)
        return self.words("log.cancelled", players=self.players(event.seats), card=event.card)

    def players(self, seats: Iterable[int]) -> Phrase:
        return self.words.listed(self.names[seat] for seat in seats)

    def _reasons(self, table: TableView) -> Iterator[Phrase]:
        ending, words, names = table.ending, self.words, self.names
        assert ending
        if ending.reason == "last_one_in":
            yield words("why.last_one_in")
            return
        for card, strength in zip(ending.hands, ending.strengths, strict=True):
            if card and strength is None:
                yield words("why.yielded", card=card, other=card.yields_to)
        best = max(strength for strength in ending.strengths if strength is not None)
        leaders = [seat for seat, strength in enumerate(ending.strengths) if strength == best]
        for seat in filter(table.bonus, leaders):
            helper, card = table.bonus_cards(seat)[0], ending.hands[seat]
            yield words("why.bonus", player=names[seat], helper=helper, bonus=table.bonus(seat), card=card)
        if len(leaders) == 1:
            key = "why.highest_value" if table.bonus(leaders[0]) else "why.highest_card"
            yield words(key, card=ending.hands[leaders[0]], value=best)
            return
        yield words("why.tie", players=self.players(leaders), value=best)
        if not ending.winners:
            yield words("why.drawn")
        if self.edition.discards_break_ties:
            totals = (words("why.total", player=names[seat], total=ending.totals[seat]) for seat in leaders)
            key = "why.discards" if ending.reason == "discards" else "why.discards.tied"
            yield words(key, totals=Phrase.joined(totals, words("list.comma")))

    def fall(self, event: Fell) -> Phrase:
        total = self.edition.values[event.card] + self.edition.values[event.other]
        return self.words(
            "log.fell", player=self.names[event.seat], card=event.card, other=event.other, total=total
        )

    def guess(self, value: int) -> Phrase:
        if self.edition.guess_by_number:
            return self.words.first(f"guess.number.{value}", "guess.number", value=value)
        return self.words("guess.card", card=self.edition.valued(value)[0])

    def play(self, kind: str, seat: int, play: Play) -> Phrase:
        """A play, as the log tells it ("played") or as a button offers it ("play")."""
        facts: dict[str, object] = {"player": self.names[seat], "card": play.card}
        others = [self.names[target] for target in play.targets if target != seat]
        facts |= zip(("target", "other"), others, strict=False)
        if play.guess is not None:
            facts["guess"] = self.guess(play.guess)
        if play.look is not None:
            facts["look"] = self.names[play.look]
        if play.card.chooses and not play.targets:
            return self.words(f"{kind}.nobody", **facts)
        shape = ".self" if seat in play.targets else ".two" if len(others) == 2 else ""
        shape += ".own" if play.look == seat else ""
        return self.words.first(f"{kind}.{play.card.name}{shape}", kind, **facts)

    def _public(self, move: Sequence[Event]) -> Iterator[Phrase]:
        words, names, first = self.words, self.names, move[0]
        for event in move:
            match event:
                case Played(seat, play) if not any(isinstance(other, Guessed) for other in move):
                    yield self.play("played", seat, play)
                case Guessed(seat, target, guess, hit) if isinstance(first, Played):
                    facts = {"player": names[seat], "target": names[target], "guess": self.guess(guess)}
                    yield words("log.hit" if hit else "log.miss", card=first.play.card, **facts)
                case Ambushed(_, target, card):
                    yield words("log.ambushed", target=names[target], card=card)
                case Fell():
                    yield self.fall(event)
                case Compared(loser=None):
                    yield words("log.tie")
                case Discarded(seat, card):
                    yield words(
                        "log.discarded" if card.fatal else "log.redrew", player=names[seat], card=card
                    )
                case WentOut(seat, shown):
                    named = not self.edition.guess_by_number and any(isinstance(e, Guessed) for e in move)
                    key = "log.out.showing" if shown and not named else "log.out"
                    yield words(key, player=names[seat], card=shown)
                case PutUnder(seat, returned):
                    yield words("log.put_under", player=names[seat], count=returned)
                case Answered(seat, False):
                    yield words("log.kept", player=names[seat])
                case Earned() | Cancelled():
                    yield self.token(event)
                case Played() | Guessed() | Compared() | Answered() | Drew() | Saw() | Traded() | Ended():
                    pass  # the play's own sentence, or a later event's, tells it
                case Protected() | Marked() | Backed():
                    pass  # the play's own sentence tells it
                case _:
                    assert_never(event)

    def _secret(self, event: Event, reader: int) -> Phrase | None:
        words, names = self.words, self.names
        match event:
            case Saw(seat, target, card) if card and seat != target:
                if seat == reader:
                    return words("secret.saw", player=names[target], card=card)
                return words("secret.seen", player=names[seat], card=card)
            case Compared(seat, target, cards=cards) | Traded(seat, target, cards) if cards:
                other, (mine, theirs) = (target, cards) if seat == reader else (seat, cards[::-1])
                key = "secret.compared" if isinstance(event, Compared) else "secret.traded"
                return words(key, player=names[other], mine=mine, theirs=theirs)
            case Drew(_, "effect", card) if card:
                return words("secret.drew", card=card)
            case PutUnder(kept=kept, bottom=bottom) if bottom:
                return words("secret.put_under", card=kept, cards=words.listed(bottom, "list.then"))
            case Saw() | Compared() | Traded() | Drew() | PutUnder():
                return None  # not witnessed, or nothing new
            case Played() | Guessed() | Ambushed() | Discarded() | Answered() | Fell():
                return None
            case Protected() | Marked() | Backed() | WentOut() | Earned() | Cancelled() | Ended():
                return None
            case _:
                assert_never(event)


def narrator_for(words: Words, public: PublicState) -> Narrator:
    return _narrator(words, public.seats, public.table.edition)


@lru_cache(maxsize=8)
def _narrator(words: Words, seats: tuple[Seat, ...], edition: Edition) -> Narrator:
    return Narrator(words.of(edition), names_at_the_table(words, seats), edition)


def names_at_the_table(words: Words, seats: Sequence[Seat]) -> tuple[Name, ...]:
    """The one person among bots is "you", whatever their name."""
    named = zip(seats, seat_names(words, seats), strict=True)
    return tuple(
        You(words("name.you")) if seat.person and against_bots(seats) else name for seat, name in named
    )


def seat_names(words: Words, seats: Sequence[Seat]) -> tuple[Name, ...]:
    """A rival's name follows the language. A guest who plays rivals alone is "you"."""
    typed, is_alone = {reading(seat.name) for seat in seats}, sum(not seat.rival for seat in seats) == 1

    def name_of(number: int, seat: Seat) -> Name:
        if seat.name or not (seat.rival or is_alone):
            return words.name(seat.name, number)
        if not seat.rival:
            return You(words("name.you"))
        # A person may have a rival's name, and then it is the rival who is marked.
        own = words(f"rival.{seat.rival}")
        return Name(words("seat.bot", player=own) if reading(own) in typed else own)

    return tuple(name_of(number, seat) for number, seat in enumerate(seats))
