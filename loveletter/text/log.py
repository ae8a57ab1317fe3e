"""A round told in sentences: the public side of each move, and the secret side for those who witnessed it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from loveletter.engine import Card, Edition, Play, TableView
from loveletter.engine.events import (
    Ambushed,
    Answered,
    Compared,
    Discarded,
    Drew,
    Earned,
    Event,
    Guessed,
    Played,
    PutUnder,
    Saw,
    Traded,
    WentOut,
    by_move,
)

from .phrase import Name, Phrase
from .words import Words


class Entry(NamedTuple):
    """One line of the log."""

    card: Card | None
    public: Phrase
    secret: Phrase = Phrase()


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
            if move and number > since:
                secrets = self.secrets(move, reader) if reader is not None else Phrase()
                entries.append(Entry(card, self.words.paragraph(self._public(move)), secrets))
            entries += [
                Entry(None, self.words("log.looked", player=self.names[seat]))
                for made, seat in looks
                if made == number >= since
            ]
        return entries

    def last_move(self, events: Sequence[Event]) -> Entry | None:
        entries = self.log(events, since=max(0, len(by_move(events)) - 1))
        return entries[-1] if entries else None

    def latest_looks(self, events: Sequence[Event], looks: Sequence[tuple[int, int]]) -> list[Phrase]:
        made = len(by_move(events))
        seats = dict.fromkeys(seat for moves, seat in looks if moves == made)
        return [self.words("log.looked", player=self.names[seat]) for seat in seats]

    def secrets(self, move: Sequence[Event], reader: int) -> Phrase:
        sentences = (self._secret(event, reader) for event in move)
        return self.words.paragraph(sentence for sentence in sentences if sentence)

    def headline(self, winners: Sequence[int], of: str) -> Phrase:
        players = self.words.listed(self.names[seat] for seat in winners)
        return self.words(f"won.{of}" if len(winners) == 1 else f"won.{of}.shared", players=players)

    def why(self, table: TableView) -> Phrase:
        """Why the round's winners won."""
        ending, words = table.ending, self.words
        assert ending
        winner = ending.winners[0]
        card, strength = ending.hands[winner], ending.strengths[winner]
        assert card
        reason: str = ending.reason
        if reason == "highest_card" and strength != self.edition.values[card]:
            reason = "bonus"
        total = sum(self.edition.values[discard] for discard in table.discards[winner])
        sentences = [
            words(f"why.{reason}", player=self.names[winner], card=card, value=strength, total=total)
        ]
        if reason != "last_one_in":
            sentences += [
                words("why.yielded", card=held, other=held.yields_to)
                for held, counted in zip(ending.hands, ending.strengths, strict=True)
                if held and counted is None
            ]
        return words.paragraph(sentences)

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
                case Earned(seat, card):
                    yield words(f"log.earned.{card.name}", player=names[seat], card=card)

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
        return None
