"""Which rival is on the stage, with what face and words. All of it follows from public facts."""

from collections.abc import Sequence
from zlib import crc32

from loveletter.engine import Play
from loveletter.engine.events import Compared, Event, Fell, Guessed, Played, Protected, WentOut, by_move
from loveletter.table.scenes import PublicState
from loveletter.table.seat import CAST

from .beats import Presence

_ONE_IN = {"habit": 2, "hit": 2, "out": 2, "miss": 4, "dodge": 4, "round_won": 3, "round_lost": 3}
"""How seldom each occasion is remarked on."""


def at_the_deal(public: PublicState) -> Presence | None:
    near, starter = public.at_match_point, public.table.starter
    if not (present := _first_rival(public, *near, starter, *public.table.still_in)):
        return None
    is_new = public.round == 1 or not any(public.tokens)
    is_near = present.seat in near and _dice(public) % 2 == 0
    return present._replace(says="greet" if is_new else "match_point" if is_near else "")


def at_a_question(public: PublicState, seat: int, play: Play) -> Presence | None:
    return _first_rival(public, seat, *play.targets, *public.table.still_in)


def during_a_move(public: PublicState, events: Sequence[Event]) -> tuple[Presence | None, Presence | None]:
    """As the move is asked, and once it is answered. The first cannot tell the second."""
    if isinstance(events[0], Fell):
        present = _first_rival(public, events[0].seat, *public.table.still_in)
        if present and present.seat == events[0].seat:
            return present, _now_and_then(present._replace(face="dismayed"), "out", public)
        return present, present
    played = next(event for event in reversed(public.table.events) if isinstance(event, Played))
    out = [event.seat for event in events if isinstance(event, WentOut)]
    seats = (played.seat, *played.play.targets, *sorted((*public.table.still_in, *out)))
    if not (asked := _first_rival(public, *seats)):
        return None, None
    moves, dealt = len(by_move(public.table.events)), at_the_deal(public)
    if asked.seat == played.seat and _shows_its_habit(public, played, events):
        asked = _now_and_then(asked, "habit", public)
    elif moves == 1 and dealt and dealt.seat == asked.seat and dealt.says == "greet":
        asked = dealt  # the deal alone is too short to read it in
    missed = any(isinstance(event, Guessed) and not event.hit for event in events)
    if asked.seat in out:
        return asked, _now_and_then(asked._replace(face="dismayed", says=""), "out", public)
    if asked.seat not in (played.seat, *played.play.targets) or not (out or missed):
        return asked, asked
    is_let_down = missed and asked.seat == played.seat
    answered = asked._replace(face="dismayed" if is_let_down else "pleased")
    occasion = "miss" if is_let_down else "dodge" if missed else "hit"
    return asked, answered if asked.says else _now_and_then(answered, occasion, public)


def at_the_verdict(public: PublicState, last: Presence | None) -> Presence | None:
    if not (winners := public.table.winners):
        return last and Presence(last.seat, last.rival)
    if present := _first_rival(public, *winners):
        return _now_and_then(present._replace(face="pleased"), "round_won", public)
    return last and _now_and_then(Presence(last.seat, last.rival, "dismayed"), "round_lost", public)


def at_the_end(public: PublicState) -> Presence | None:
    """The rival who won the match, or the strongest of those whom one person has beaten."""
    if not any(public.seats[seat].person for seat in public.winners):
        victor = _first_rival(public, *public.winners)
        return victor and victor._replace(face="pleased", says="match_won")
    seated = {seat.rival: number for number, seat in enumerate(public.seats)}
    beaten = _first_rival(public, *(seated[rival] for rival in reversed(CAST) if rival in seated))
    return beaten._replace(face="dismayed", says="match_lost") if beaten and public.against_bots else None


def _first_rival(public: PublicState, *seats: int) -> Presence | None:
    return next((Presence(seat, rival) for seat in seats if (rival := public.seats[seat].rival)), None)


def _now_and_then(present: Presence, occasion: str, public: PublicState) -> Presence:
    wording, silent = divmod(_dice(public), _ONE_IN[occasion])
    says = f"habit.{wording % 2}" if occasion == "habit" else occasion
    return present if silent else present._replace(says=says)


def _dice(public: PublicState) -> int:
    """The same plays always get the same words, so a reload or a replay shows nothing new."""
    plays = [event for event in public.table.events if isinstance(event, Played)]
    return crc32(repr((public.round, public.table.starter, plays)).encode()) >> 8


def _shows_its_habit(public: PublicState, played: Played, events: Sequence[Event]) -> bool:
    """As it looks to the table, which cannot tell a choice from a move that was forced."""
    seat, play = played.seat, played.play
    earlier = (event for event in reversed(public.table.events) if isinstance(event, Played))
    chooser = next((one.seat for one in earlier if one.seat != seat and seat in one.play.targets), None)
    gained = [now - late for now, late in zip(public.tokens, public.table.tokens, strict=True)]
    return {
        "duels": any(isinstance(event, Compared) for event in events),
        "names_highest": play.guess in public.table.edition.guesses[-3:],
        "retaliates": chooser in play.targets,
        "hides": any(isinstance(event, Protected) for event in events),
        "hunts_leader": any(gained[target] == max(gained) > gained[seat] for target in play.targets),
        "bluffs_countess": bool(play.card.forced_by),
    }[CAST[public.seats[seat].rival].habit]
