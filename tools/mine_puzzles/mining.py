"""Looks through a round for a position that has one certain win, and needs thought to find it."""

from collections.abc import Iterator
from functools import reduce
from random import Random
from typing import NamedTuple

from loveletter.bots import choose
from loveletter.bots.endings import LONGEST_PILE, forces_a_win, layouts
from loveletter.bots.memory import Memory
from loveletter.bots.scores import scores_without_memory
from loveletter.engine import Card, Deal, Move, Play, Round
from loveletter.engine.editions import CLASSIC
from loveletter.engine.events import by_move
from loveletter.engine.notes import notes, unseen
from loveletter.engine.refusals import warning
from loveletter.puzzles.answers import can_be_beaten, played_out
from loveletter.puzzles.daily import Puzzle, write_puzzle
from loveletter.puzzles.deduction import Clue, clue_in, deduction

from .proof import wins_for_certain, worlds

_MOST_DECKS = 2


class Find(NamedTuple):
    line: str
    grade: int
    """The clues and the further turns that it needs."""
    clues: int
    kind: str
    """Its idea and its clues, by which the set is varied."""

    @property
    def idea(self) -> str:
        return self.kind.split()[0].removesuffix(".sure")

    @property
    def features(self) -> set[str]:
        """Two puzzles that share one of these feel alike."""
        return {self.idea, *(f"clue {word}" for word in self.kind.split()[1:] if word.islower())}


def mined(seed: int) -> list[Find]:
    """A round gives one at most, so that no history comes twice."""
    rng = Random(f"puzzles/{seed}")
    players = rng.choice((2, 3, 3, 3))
    rounds = [Round.dealt(Deal.shuffled(CLASSIC, players, rng, rng.randrange(players)))]
    while (seat := rounds[-1].turn) is not None:
        move = choose(rng.choice(("easy", "normal")), rounds[-1].seat_view(seat), rng)
        rounds.append(rounds[-1].after(move))
    late = (
        one for round_ in rounds[:-1] if len(round_.pile) <= LONGEST_PILE for one in _with_any_draw(round_)
    )
    finds = filter(None, map(_find, late))
    return sorted(finds, key=lambda find: (-bool(find.clues), -find.grade, rng.random()))[:1]


def _with_any_draw(round_: Round) -> Iterator[Round]:
    """The solver might as well have drawn any card that nobody has touched."""
    deck = round_.deal.deck
    drawn = len(deck) - len(round_.pile) - 1
    places = {deck[at]: at for at in (*range(len(round_.aside)), *range(drawn, len(deck)))}
    for at in places.values():
        other = list(deck)
        other[at], other[drawn] = other[drawn], other[at]
        yield reduce(Round.after, round_.moves, Round.dealt(round_.deal._replace(deck=tuple(other))))


def _find(round_: Round) -> Find | None:
    me, view = round_.mover, round_.seat_view(round_.mover)
    if sum(warning(view, move) != "puts_you_out" for move in view.legal_moves) < 2:
        return None
    if not (possible := layouts(Memory(view))):
        return None
    wins = (move for move in view.legal_moves if forces_a_win(possible, move, me))
    if (solution := next(wins, None)) is None or next(wins, None):
        return None
    assert isinstance(solution, Play)
    clues = _clues(Puzzle(round_, solution, (), ()))
    puzzle = Puzzle(round_, solution, clues or (), ())
    if clues is None or _is_dull(puzzle) or (decks := _proved(puzzle)) is None:
        return None
    puzzle, (told, holdings, idea) = puzzle._replace(decks=decks), deduction(puzzle)
    if played_out(puzzle, solution).winners != (me,):
        return None
    turns = max(not one.round.after(solution).over for one in possible) * len(round_.pile)
    grade = len(clues) + turns + len(round_.still_in) - 2
    # Left alone, nearly every answer would be that the other player has the Princess.
    is_usual = (
        solution.guess == CLASSIC.guesses[-1]
        if idea.startswith("guess")
        else any(one[0].fatal for one in holdings.values())
    )
    kind = [idea] if is_usual else [idea, str(solution.guess), *(str(len(one)) for one in holdings.values())]
    return Find(write_puzzle(puzzle), grade, len(clues), " ".join(kind + sorted(clue.kind for clue in told)))


def _clues(puzzle: Puzzle) -> tuple[int, ...] | None:
    """The moves that rule out a card which would beat the solution. None if one cannot be put in words."""
    round_, me, found = puzzle.round, puzzle.solver, {}
    steps = [Round.dealt(round_.deal)]
    for move in round_.moves:
        steps.append(steps[-1].after(move))
    known = [{note.seat: note.possible for note in notes(step.seat_view(me)).opponents} for step in steps]
    moves = by_move(round_.seat_view(me).events)
    for seat, possible in known[-1].items():
        for card in +unseen(round_.seat_view(me)):
            if card not in possible and _would_spoil(puzzle, seat, card):
                number = max(at for at, then in enumerate(known) if card in then[seat])
                clue = clue_in(moves[number], list(known[-1]), puzzle)
                if not clue or clue.seat != seat:
                    return None
                found[number] = clue
    return tuple(
        number
        for number, clue in sorted(found.items())
        if not any(at > number and _says_as_much(later, clue) for at, later in found.items())
    )


def _says_as_much(later: Clue, clue: Clue) -> bool:
    """A card that has been seen, or has beaten a higher one, needs no earlier news."""
    if later.seat != clue.seat or later.kind not in ("look", "trade", "duel"):
        return False
    if later.kind != "duel":
        return True
    lost, earlier = (CLASSIC.values[one.card] if one.card else 0 for one in (later, clue))
    return clue.kind in ("miss", "duel") and lost >= earlier


def _would_spoil(puzzle: Puzzle, seat: int, card: Card) -> bool:
    memory = Memory(puzzle.round.seat_view(puzzle.solver))
    memory.hands[seat][0].likelihoods = [float(one is card) for one in CLASSIC.cards]
    supposed = layouts(memory)
    return bool(supposed) and not forces_a_win(supposed, puzzle.solution, puzzle.solver)


def _is_dull(puzzle: Puzzle) -> bool:
    """What a player would do without thinking, or with nothing to go on but a card they were shown."""
    view, (clues, holdings, idea) = puzzle.round.seat_view(puzzle.solver), deduction(puzzle)
    shown = any(note.seen and (note.seat,) == puzzle.solution.targets for note in notes(view).opponents)
    if (shown and (idea.startswith(("guess", "trade")) or idea.endswith(".sure"))) or idea == "wait":
        return True
    scores = dict(zip(view.legal_moves, scores_without_memory(view), strict=True))
    return not clues and scores[puzzle.solution] == max(scores.values()) and len(holdings) == 1


def _proved(puzzle: Puzzle) -> tuple[tuple[Card, ...], ...] | None:
    """The decks that beat the wrong moves. None unless they do, and the solution wins alone."""
    alike, me = worlds(puzzle.round), puzzle.solver
    if not wins_for_certain(alike, puzzle.solution, alone=True):
        return None

    def beaten(round_: Round, moves: set[Move]) -> set[Move]:
        return {move for move in moves if can_be_beaten(round_.after(move), me)}

    wrong, decks = set(puzzle.round.legal_moves) - {puzzle.solution}, list[tuple[Card, ...]]()
    wrong -= beaten(puzzle.round, wrong)
    while wrong and len(decks) < _MOST_DECKS:
        best = max(alike, key=lambda round_: len(beaten(round_, wrong)))
        wrong -= beaten(best, wrong)
        decks.append(best.deal.deck)
    return None if wrong else tuple(decks)
