"""The beats that tell a round's latest move, and its end if it has ended."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from loveletter.engine.events import (
    Cancelled,
    Discarded,
    Drew,
    Earned,
    Ended,
    Event,
    Fell,
    Played,
    WentOut,
    by_move,
)
from loveletter.table.scenes import Asking, Glimpse, PublicState
from loveletter.text.log import Narrator
from loveletter.text.phrase import Phrase

from ...requests import Sound
from . import questions, remarks
from .beats import Beat, Flight, Picture, StageCard
from .moves import Staging, fall

# Seconds. A last picture stays for SETTLED before a bot plays on, and for LAST_MOVE before the cards turn.
_QUESTION, _ANSWER, _SETTLED, _LAST_MOVE = 0.6, 0.3, 1.1, 0.5
_LARGE_QUESTION, _LARGE_ANSWER, _PRINCESS = 0.95, 0.6, 1.0
_BACKS, _TURNING = 0.45, 0.45


def script(before: Glimpse, after: Glimpse, narrator: Narrator) -> tuple[Beat, ...]:
    table, public = after.public.table, after.public
    if not (moves := by_move(table.events)):
        return (_deal(after, narrator),)
    events, say = _until_the_end(moves[-1]), narrator.words
    fell = events[0] if isinstance(events[0], Fell) else None
    question, answer, sound, settled = (
        fall(fell, narrator) if fell else Staging(events, table, narrator).act()
    )
    undecided = after._replace(public=_undecided(public))
    looks = narrator.latest_looks(table.events, public.looks)
    last = (settled or answer)._replace(detail=say.paragraph([answer.detail, *looks]))
    asking, telling = (_LARGE_QUESTION, _LARGE_ANSWER) if settled else (_QUESTION, _ANSWER)
    telling = _PRINCESS if answer.mood == "princess" else telling
    ends = table.ending and not public.cut_short
    asker, answerer = remarks.during_a_move(undecided.public, events)
    stay, cleared = _LAST_MOVE if ends else _SETTLED, tuple(_cleared(events))
    beats = (
        Beat("question", question, before, asking, "play", rival=asker),
        Beat("answer", answer, before, telling, sound, _spoken(answer, narrator), rival=answerer),
        Beat("settled", last, undecided, stay, flights=cleared, rival=answerer),
    )
    if not ends:
        return beats
    *turning, verdict = (beat._replace(rival=answerer) for beat in _showdown(undecided, after, narrator))
    return (*beats, *turning, verdict._replace(rival=remarks.at_the_verdict(public, answerer)))


def waiting(scene: Asking, now: Glimpse, narrator: Narrator) -> Beat:
    seat, play = scene.seat, scene.play
    picture = questions.enlarged(questions.question(seat, play, scene.asks, narrator), seat, play, narrator)
    said = narrator.words("and_detail", name=picture.lead, detail=picture.headline)
    rival = remarks.at_a_question(now.public, seat, play)
    return Beat("waiting", picture, now, _LARGE_QUESTION, "breath", str(said), rival=rival)


def _cleared(events: Sequence[Event]) -> Iterator[Flight]:
    """The cards go on to the discards, and whoever draws is dealt one."""
    for event in events:
        if isinstance(event, Played):
            yield Flight(event.play.card, event.seat)
        elif isinstance(event, Fell):
            yield from (Flight(card, event.seat) for card in (event.card, event.other))
        elif isinstance(event, Discarded):
            yield Flight(event.card, event.seat)
        elif isinstance(event, WentOut) and event.shown:
            yield Flight(event.shown, event.seat)
        elif isinstance(event, Earned):
            yield Flight("heart", event.seat)
        elif isinstance(event, Drew):
            yield Flight("back", event.seat)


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
    dealt = tuple(Flight("back", event.seat) for event in table.events if isinstance(event, Drew))
    spoken, rival = _spoken(picture, narrator), remarks.at_the_deal(public)
    return Beat("settled", picture, glimpse, _SETTLED, "deal", spoken, dealt, rival)


def _showdown(undecided: Glimpse, after: Glimpse, narrator: Narrator) -> Iterator[Beat]:
    """The cards lie in the order of the seats, which tells nothing, and turn over from the lowest."""
    say, table = narrator.words, after.public.table
    ending = table.ending
    assert ending
    seats = table.still_in
    backs = tuple(StageCard(None, place, seat) for place, seat in enumerate(seats))
    picture = Picture(backs, seats, say("stage.showdown"), say("stage.showdown.detail"))
    if len(seats) > 1:  # a lone card comes with the verdict, as there is nothing to wait for
        yield Beat("showdown", picture, undecided, _BACKS, "ask")
    for strength in sorted({ending.strengths[seat] or 0 for seat in seats}):
        for seat in (seat for seat in seats if (ending.strengths[seat] or 0) == strength):
            place, card, bonus = seats.index(seat), ending.hands[seat], table.bonus(seat)
            counts = bonus and ending.strengths[seat] is not None
            worth = f"{table.edition.values[card]} + {bonus}" if card and counts else ""
            picture = picture.changed(place, StageCard(card, place, seat, sum=worth))
        if len(seats) > 1:
            yield Beat("showdown", picture, undecided, _TURNING, "turn")
    best = max(strength or 0 for strength in ending.strengths)
    for seat in table.winners or [seat for seat in seats if ending.strengths[seat] == best]:
        picture = picture.stamped(seats.index(seat), "won" if table.winners else "tie")
    tokens = [narrator.token(event) for event in _at_the_end(table.events)]
    why = say.paragraph([narrator.why(table), *tokens, _match_point(after.public, narrator)])
    picture = picture.saying(
        narrator.headline(table.winners, "round"), why, "won" if table.winners else "calm"
    )
    earners = (event.seat for event in _at_the_end(table.events) if isinstance(event, Earned))
    hearts = tuple(Flight("heart", seat) for seat in (*table.winners, *earners))
    sound: Sound = "token" if hearts else "miss"
    yield Beat("verdict", picture, after, _SETTLED, sound, _spoken(picture, narrator), hearts)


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
