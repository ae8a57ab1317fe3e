"""A daily letter's deduction in two sentences: what the others can be holding, and why the move wins."""

from loveletter.engine.legal import other_card
from loveletter.puzzles.daily import Puzzle
from loveletter.puzzles.deduction import Clue, deduction

from .log import Narrator
from .phrase import Phrase


def explained(puzzle: Puzzle, narrator: Narrator) -> Phrase:
    words, names, play = narrator.words, narrator.names, puzzle.solution
    clues, holdings, idea = deduction(puzzle)
    held = words.listed(
        (
            words("puzzle.holds", player=names[seat], cards=words.listed(cards, "list.or"))
            for seat, cards in holdings.items()
        ),
        "puzzle.and",
    )
    told = [_told(clue, narrator) for clue in dict.fromkeys(clues)]
    is_seen = len(holdings) == 1 and all(clue.kind in ("look", "trade") for clue in clues)
    known = (
        words("puzzle.so.seen" if is_seen else "puzzle.so", clues=words.listed(told, "puzzle.and"), held=held)
        if told
        else words("puzzle.counted", held=held)
    )
    facts = {
        "card": play.card,
        "kept": other_card(puzzle.round.hands[puzzle.solver], play.card),
        "player": names[(*play.targets, puzzle.solver)[0]],
        "guess": play.guess and narrator.guess(play.guess),
    }
    return words.paragraph([known, words(f"puzzle.idea.{idea}", **facts)])


def _told(clue: Clue, narrator: Narrator) -> Phrase:
    return narrator.words(f"puzzle.clue.{clue.kind}", player=narrator.names[clue.seat], card=clue.card)
