"""The beats that tell a round's latest move, and its end if it has ended."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from loveletter.engine.events import Cancelled, Earned, Ended, Event, by_move
from loveletter.table.scenes import Glimpse, PublicState
from loveletter.text.log import Narrator
from loveletter.text.phrase import Phrase

from .beats import Beat, Picture, StageCard
from .moves import Staging

# Seconds. The last is how long a move's last picture stays before whatever follows by itself.
_LANDING, _QUESTION, _ANSWER, _SETTLED = 0.26, 0.8, 0.5, 1.1
_BACKS, _TURNING = 0.7, 0.55


def script(before: Glimpse, after: Glimpse, narrator: Narrator) -> tuple[Beat, ...]:
    table, public = after.public.table, after.public
    if not (moves := by_move(table.events)):
        return (_deal(after, narrator),)
    events, say = _until_the_end(moves[-1]), narrator.words
    question, answer, sound = Staging(events, table, narrator).act()
    undecided = after._replace(public=_undecided(public))
    looks = narrator.latest_looks(table.events, public.looks)
    last = answer._replace(detail=say.paragraph([answer.detail, *looks]))
    beats = (
        Beat("landing", question.saying(Phrase(), Phrase()), before, _LANDING, "play"),
        Beat("question", question, before, _QUESTION, "ask"),
        Beat("answer", answer, before, _ANSWER, sound, _spoken(answer, narrator)),
        Beat("settled", last, undecided, _SETTLED),
    )
    return (
        (*beats, *_showdown(undecided, after, narrator)) if table.ending and not public.cut_short else beats
    )


def _deal(glimpse: Glimpse, narrator: Narrator) -> Beat:
    public, say = glimpse.public, narrator.words
    table = public.table
    cards = [StageCard(face, place, None) for place, face in enumerate((None, *table.face_up))]
    detail = [say("outlook.goal", count=public.goal), *narrator.latest_looks(table.events, public.looks)]
    detail[0] = _match_point(public, narrator) or detail[0]
    picture = Picture(
        (cards[0]._replace(replaced=True), *cards[1:]),
        (None,) * len(cards),
        say("stage.starts", player=narrator.names[table.starter]),
        say.paragraph(detail),
    )
    return Beat("settled", picture, glimpse, _SETTLED, "play", _spoken(picture, narrator))


def _showdown(undecided: Glimpse, after: Glimpse, narrator: Narrator) -> Iterator[Beat]:
    """The cards lie in the order of the seats, which tells nothing, and turn over from the lowest."""
    say, table = narrator.words, after.public.table
    ending = table.ending
    assert ending
    seats = table.still_in
    headline = say("stage.showdown") if len(seats) > 1 else say("stage.last", player=narrator.names[seats[0]])
    detail = say("stage.showdown.detail") if len(seats) > 1 else Phrase()
    backs = tuple(StageCard(None, place, seat) for place, seat in enumerate(seats))
    picture = Picture(backs, seats, headline, detail)
    yield Beat("showdown", picture, undecided, _BACKS, "ask")
    for seat in sorted(seats, key=lambda seat: ending.strengths[seat] or 0):
        place, card, bonus = seats.index(seat), ending.hands[seat], table.bonus(seat)
        counts = bonus and ending.strengths[seat] is not None
        worth = f"{table.edition.values[card]} + {bonus}" if card and counts else ""
        picture = picture.changed(place, StageCard(card, place, seat, sum=worth))
        yield Beat("showdown", picture, undecided, _TURNING, "turn")
    for seat in table.winners:
        picture = picture.stamped(seats.index(seat), "won")
    tokens = [narrator.token(event) for event in _at_the_end(table.events)]
    why = say.paragraph([narrator.why(table), *tokens, _match_point(after.public, narrator)])
    picture = picture.saying(narrator.headline(table.winners, "round"), why, "won")
    yield Beat("verdict", picture, after, _SETTLED, "token", _spoken(picture, narrator))


def _undecided(public: PublicState) -> PublicState:
    """As the table stands after the round's last move, but before anyone knows who has won."""
    table = public.table
    if not table.ending:
        return public
    events = _until_the_end(table.events)
    earned = [event.seat for event in events if isinstance(event, Earned)]
    gains = tuple(earned.count(seat) for seat in range(table.players))
    late = (total - gain for total, gain in zip(table.tokens, gains, strict=True))
    tokens = tuple(now - taken for now, taken in zip(public.tokens, late, strict=True))
    table = table._replace(winners=(), tokens=gains, events=events)
    if public.cut_short:
        return public._replace(table=table)
    return public._replace(table=table, tokens=tokens, winners=(), play_off=(), finished_early=False)


def _until_the_end(events: Sequence[Event]) -> tuple[Event, ...]:
    return tuple(takewhile(lambda event: not isinstance(event, Ended), events))


def _at_the_end(events: Sequence[Event]) -> list[Earned | Cancelled]:
    later = events[len(_until_the_end(events)) :]
    return [event for event in later if isinstance(event, Earned | Cancelled)]


def _match_point(public: PublicState, narrator: Narrator) -> Phrase:
    if public.last_round and not public.won:
        return narrator.words("stage.last_round")
    seats, key = public.at_match_point, "stage.play_off" if public.play_off else "stage.match_point"
    return narrator.words(key, players=narrator.players(seats)) if seats else Phrase()


def _spoken(picture: Picture, narrator: Narrator) -> str:
    return str(narrator.words("and_detail", name=picture.headline, detail=picture.detail))
