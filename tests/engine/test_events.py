"""What holds of every kind of event, those yet to be written included."""

from dataclasses import dataclass, fields
from itertools import combinations
from typing import get_args

import pytest

from loveletter.engine import Card, Edition, Play, events
from loveletter.engine.edition import Printing
from loveletter.engine.events import Event, Public, Secret
from tests.engine.arrange import CLASSIC, GUARD, KING, PRINCESS, arranged

KINDS = get_args(Event)


def after_a_card_that_tells(kind):
    """A round in which a new card has put the other player's Princess into an event of this kind."""
    card = Card("gossip", effect=lambda draft, seat, play: draft.events.append(kind(seat, draft.hands[1][0])))
    edition = Edition("house", (Printing(card, 0, 1), *CLASSIC.printings), goals={3: 3})
    return arranged([[card, GUARD], [PRINCESS], [KING]], edition=edition).after(Play(card))


@dataclass(frozen=True)
class Overheard:
    seat: int
    card: Card | None = None


def test_an_event_that_declares_nothing_reaches_nobody():
    round_ = after_a_card_that_tells(Overheard)
    for look in (round_.table_view, lambda: round_.seat_view(0), lambda: round_.seat_view(2)):
        with pytest.raises(TypeError, match="Overheard is declared neither") as error:
            look()
        assert "PRINCESS" not in str(error.value)


def test_a_secret_that_names_no_witnesses_reaches_nobody():
    class Unfinished(Overheard, Secret):
        pass

    with pytest.raises(NotImplementedError):
        after_a_card_that_tells(Unfinished).table_view()


def test_a_new_secret_is_kept_without_being_listed_anywhere():
    class Whispered(Overheard, Secret):
        @property
        def witnesses(self):
            return (self.seat,)

        def redacted(self):
            return Whispered(self.seat)

    round_ = after_a_card_that_tells(Whispered)
    assert Whispered(0, PRINCESS) in round_.seat_view(0).events
    for view in (round_.table_view(), round_.seat_view(2)):
        assert [event for event in view.events if isinstance(event, Whispered)] == [Whispered(0)]


def test_every_kind_is_public_or_secret_and_is_in_the_union():
    declared = [*Public.__subclasses__(), *Secret.__subclasses__()]
    # By name: adding slots makes a class again, and the first one may not have been collected yet.
    assert {kind.__name__ for kind in declared if kind.__module__ == events.__name__} == {
        kind.__name__ for kind in KINDS
    }
    assert all(issubclass(kind, Public) != issubclass(kind, Secret) for kind in KINDS)


def test_events_of_different_kinds_are_never_equal():
    def of_zeros(kind):
        return kind(*[0] * len(fields(kind)))

    assert all(of_zeros(kind) == of_zeros(kind) for kind in KINDS)
    assert [pair for pair in combinations(map(of_zeros, KINDS), 2) if pair[0] == pair[1]] == []
