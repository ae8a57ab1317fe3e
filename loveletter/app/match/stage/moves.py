"""A move as a question and an answer. It is made from events, so a new card with these effects is staged."""

from collections.abc import Sequence
from typing import NamedTuple, assert_never

from loveletter.engine import TableView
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
)
from loveletter.table.question import Asks
from loveletter.text.log import Narrator
from loveletter.text.phrase import Phrase

from ...requests import Sound
from . import questions
from .beats import Picture, StageCard, Stamp


class Act(NamedTuple):
    question: Picture
    answer: Picture
    sound: Sound
    settled: Picture | None = None
    """The last picture, if it is not the answer's."""


def fall(event: Fell, narrator: Narrator) -> Act:
    say, seat, facts = narrator.words, event.seat, {"player": narrator.names[event.seat], "card": event.card}
    question = Picture((StageCard(None, 0, seat), StageCard(None, 1, seat)), (seat, None))
    answer = question.stamped(0, "out", event.card).changed(1, StageCard(event.other, 1, seat))
    answer = answer.saying(say("stage.fatal", **facts), narrator.fall(event), "out")
    return Act(question.saying(say("stage.fall", **facts), Phrase()), answer, "out", answer)


class Staging:
    """`events` are one move's, as far as the round's end. `after` is the table that they left."""

    def __init__(self, events: Sequence[Event], after: TableView, narrator: Narrator) -> None:
        self._events, self._after, self._narrator = events, after, narrator
        self._say, self._names = narrator.words, narrator.names
        played = next(event for event in reversed(after.events) if isinstance(event, Played))
        self._seat, self._play, self._card = played.seat, played.play, played.play.card
        self._out = {event.seat: event.shown for event in events if isinstance(event, WentOut)}

    def act(self) -> Act:
        question, answer, sound, _ = self._main_effect()
        earned = [event for event in self._events if isinstance(event, Earned)]
        tokens = [] if sound == "token" else map(self._narrator.token, earned)  # or the headline has it
        answer = answer._replace(detail=self._say.paragraph([answer.detail, *tokens]))
        if answer.mood == "princess" or any(card and card.fatal for card in self._out.values()):
            answer, sound = answer._replace(mood="princess"), "princess"
        if not any(isinstance(event, Guessed | Ambushed | Compared) for event in self._events):
            return Act(question, answer, sound)
        large = (
            questions.enlarged(one, self._seat, self._play, self._narrator) for one in (question, answer)
        )
        return Act(next(large), next(large), sound, answer)

    def _main_effect(self) -> Act:
        for event in self._events:
            match event:
                case Guessed() | Ambushed():
                    return self._guess(event)
                case Compared():
                    return self._duel(event)
                case Traded():
                    return self._trade(event)
                case Saw():
                    return self._look()
                case Discarded():
                    return self._discard(event)
                case Answered():
                    return self._answer(event)
                case PutUnder():
                    return self._put_under(event)
                case WentOut():
                    return self._fatal_play()
                case Protected(seat):
                    return self._lasting("protected", seat)
                case Marked(_, target):
                    return self._lasting("marked", target)
                case Backed(_, target):
                    return self._lasting("backed", target)
                case Played() | Fell() | Drew() | Earned() | Ended() | Cancelled():
                    continue
                case _:
                    assert_never(event)
        return self._no_effect()

    def _guess(self, event: Guessed | Ambushed) -> Act:
        assert self._play.guess is not None
        say, guess = self._say, self._narrator.guess(self._play.guess)
        facts = self._facts(event.target) | {"guess": guess}
        question = questions.question(self._seat, self._play, "guess", self._narrator)
        if isinstance(event, Ambushed):
            detail = say("stage.ambush.detail", **facts, held=event.card, lost=self._out[event.seat])
            answer = question.stamped(0, "out").changed(
                1, StageCard(event.card, 1, event.target, replaced=True)
            )
            return Act(question, answer.saying(say("stage.ambush", **facts), detail, "out"), "out")
        detail = say("stage.guess.detail", **facts)
        if not event.hit:
            return Act(
                question, question.stamped(1, "miss").saying(say("stage.miss", **facts), detail), "miss"
            )
        if event.target not in self._out:
            detail = say("stage.hit.token.detail", **facts)
            answer = question.stamped(1, "hit").saying(say("stage.hit.token", **facts), detail, "won")
            return Act(question, answer, "token")
        answer = question.stamped(1, "out", self._out[event.target])
        return Act(question, answer.saying(say("stage.hit", **facts), detail, "out"), "hit")

    def _duel(self, event: Compared) -> Act:
        say, facts = self._say, self._facts(event.target)
        asks: Asks = "higher_loses" if event.higher_loses else "lower_loses"
        question = questions.question(self._seat, self._play, asks, self._narrator)
        if event.loser is None:
            answer = question.stamped(0, "tie").stamped(2, "tie")
            return Act(question, answer.saying(say("stage.tie"), say("stage.tie.detail", **facts)), "miss")
        facts |= {"loser": self._names[event.loser], "lost": self._out[event.loser]}
        answer = question.stamped(0 if event.loser == event.seat else 2, "out", self._out[event.loser])
        detail = say("stage.lost.detail", **facts)
        return Act(question, answer.saying(say("stage.lost", **facts), detail, "out"), "out")

    def _trade(self, event: Traded) -> Act:
        players = self._narrator.players((event.seat, event.target))
        question = Picture.between(self._card, self._seat, event.seat, event.target)
        question = question.saying(self._say("stage.trade"), Phrase())
        left, card, right = question.cards
        seen = {saw.target for saw in self._events if isinstance(saw, Saw)}
        crossed = (
            left._replace(place=2, stamp="seen" if event.target in seen else None),
            card,
            right._replace(place=0, stamp="seen" if event.seat in seen else None),
        )
        answer = question._replace(cards=crossed)
        return Act(question, answer.saying(self._say("stage.traded", players=players), self._told()), "trade")

    def _look(self) -> Act:
        targets = [event.target for event in self._events if isinstance(event, Saw)]
        facts = self._facts(targets[0]) | {"target": self._narrator.players(targets)}
        question = self._aimed_at(*targets).saying(self._say("stage.look", **facts), Phrase())
        card, *backs = question.cards
        answer = question._replace(
            cards=(card, *(back._replace(leaning=True, stamp="seen") for back in backs))
        )
        return Act(question, answer.saying(self._say("stage.looked", **facts), self._told()), "turn")

    def _discard(self, event: Discarded) -> Act:
        facts = self._facts(event.seat)
        question = self._aimed_at(event.seat).saying(self._say("stage.discard", **facts), Phrase())
        return self._discarded(question, event, self._told())

    def _answer(self, event: Answered) -> Act:
        say, facts = self._say, self._facts(event.seat)
        question = self._aimed_at(event.seat).saying(say("stage.answer", **facts), Phrase())
        detail = say("stage.answer.detail", **facts)
        for discarded in self._events:
            if isinstance(discarded, Discarded):
                return self._discarded(question, discarded, detail)
        return Act(question, question.stamped(1, "kept").saying(say("stage.kept", **facts), detail), "play")

    def _discarded(self, question: Picture, event: Discarded, cause: Phrase) -> Act:
        say, facts = self._say, {"player": self._names[event.seat], "card": event.card}
        if event.seat in self._out:
            answer = question.stamped(1, "out", event.card)
            return Act(question, answer.saying(say("stage.fatal", **facts), cause, "princess"), "out")
        answer = question.changed(1, StageCard(event.card, 1, event.seat, "discarded", replaced=True))
        detail = say.paragraph([cause, say("stage.redrew", **facts)])
        return Act(question, answer.saying(say("stage.discarded", **facts), detail), "turn")

    def _put_under(self, event: PutUnder) -> Act:
        say, facts, count = self._say, self._facts(event.seat), event.returned
        question = self._aimed_at(event.seat).saying(say("stage.played", **facts), Phrase())
        answer = question.changed(1, StageCard(None, 1, event.seat, "kept", replaced=True))
        detail = say("stage.put_under.detail", **facts, count=count)
        return Act(question, answer.saying(say("stage.put_under", **facts), detail), "trade")

    def _fatal_play(self) -> Act:
        say, facts = self._say, self._facts(self._seat)
        question = self._aimed_at().saying(say("stage.played", **facts), Phrase())
        answer = question.stamped(0, "out").saying(say("stage.fatal", **facts), self._told(), "princess")
        return Act(question, answer, "out")

    def _lasting(self, stamp: Stamp, target: int) -> Act:
        say, facts, others = self._say, self._facts(target), [target] * (target != self._seat)
        question = self._aimed_at(*others).saying(say("stage.played", **facts), Phrase())
        headline, detail = say(f"stage.{stamp}", **facts), say(f"stage.{stamp}.detail", **facts)
        return Act(question, question.stamped(len(others), stamp).saying(headline, detail), "shield")

    def _no_effect(self) -> Act:
        """No event follows the play. The card itself tells why, or what it may yet do."""
        say, after, seat, facts = self._say, self._after, self._seat, self._facts(self._seat)
        question = self._aimed_at().saying(say("stage.played", **facts), Phrase())
        assert not self._play.targets, "a card that chooses someone needs an event for what it does"
        headline, detail = question.headline, say("stage.no_effect")
        if self._card.chooses:
            headline, detail = say("stage.nothing"), say("stage.nobody", **facts)
        elif after.pending:
            detail = say("stage.deciding", **facts)
        elif self._card.follow_up:
            headline, detail = say("stage.nothing"), say("stage.empty_pile", **facts)
        elif self._card in (*after.claims(seat), *after.bonus_cards(seat)):
            detail = say(f"stage.lasting.{self._card.name}", **facts)
        return Act(question, question.saying(headline, detail), "play")

    def _aimed_at(self, *targets: int) -> Picture:
        return Picture.aimed(self._card, self._seat, *targets)

    def _facts(self, target: int) -> dict[str, object]:
        return {"player": self._names[self._seat], "target": self._names[target], "card": self._card}

    def _told(self) -> Phrase:
        return self._narrator.play("played", self._seat, self._play)
