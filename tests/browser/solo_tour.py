"""The tour's way round what one person does alone: rivals at the table, and the daily letters."""

import datetime
from collections.abc import Iterator

from loveletter.app.match.stage.script import script
from loveletter.table.daily_letter import DailyLetter
from loveletter.table.scenes import glimpse_of, public_of
from loveletter.table.seat import Seat
from loveletter.table.storage import document
from loveletter.text.log import narrator_for
from tests.browser.driver import Player
from tests.staging import NAMES, staged


def rivals(player: Player) -> Iterator[str]:
    def seated(saved):
        cast = map(Seat.of_rival, ("bruno", "wren", "vesper"))
        return saved._replace(seats=(Seat(), *cast)[: len(saved.seats)])

    def speaks(saved):
        made = len(saved.match.round.moves)
        if not made or saved.addressee in (0, None) or 0 not in saved.match.round.still_in:
            return False
        glimpses = (glimpse_of(seated(saved), moves) for moves in (made - 1, made))
        return script(*glimpses, narrator_for(player.say, public_of(saved)))[-1].rival.says

    def stage(name, wanted, players):
        saved = staged(wanted, NAMES[:players], bots=range(1, players), goal=3)
        player.take_up(document.write(seated(saved)._replace(id=name)))
        return name

    player.stop_the_clocks()
    yield stage("rival-speaks", speaks, 4)
    yield stage("rival-speaks-two", speaks, 2)
    yield stage("rival-round", lambda s: s.match.round.winners == (1,) and not s.match.winners, 3)
    yield stage("rival-won", lambda s: s.concluded and s.match.winners == (1,), 3)
    player.start_the_clocks()


def answer(player: Player, letter: DailyLetter, move) -> None:
    """By touch, as far as the verdict."""
    names = narrator_for(player.say, public_of(letter.posed())).names
    player.pick("card.spoken", card=move.card)
    for seat in move.targets:
        who = names[seat] if seat == letter.puzzle.solver else player.say("seat.bot", player=names[seat])
        player.pick("seat.status", status=who)
    if move.guess is not None:
        guess = player.say.card(letter.puzzle.round.deal.edition.valued(move.guess)[0])
        named = (one for one in player.wait(player.options, "the guesses") if one.name.startswith(guess))
        player.choose(min(named, key=lambda one: len(one.name)))
    player.confirm()
    player.ready("puzzle.done")


def puzzles(player: Player) -> Iterator[str]:
    today = datetime.date.fromisoformat(player.page.evaluate("new Date().toLocaleDateString('sv')"))
    letter = DailyLetter(today, 2)
    round_, solution, *_ = letter.puzzle
    player.go_home()
    player.press("puzzle")
    player.ready("puzzle.earlier")
    yield "puzzle-letters"
    player.press("puzzle.entry", number=3)
    player.ready("puzzle.happened")
    yield "puzzle-posed"
    player.press("puzzle.happened")
    player.read("puzzle.past")
    yield "puzzle-clue"
    player.close_sheets()
    answer(player, letter, next(move for move in round_.legal_moves if move != solution))
    yield "puzzle-wrong"
    player.press_away("puzzle.again")
    player.ready("puzzle.happened")
    answer(player, letter, solution)
    yield "puzzle-right"
    player.press("puzzle.done")
    player.ready("puzzle.earlier")
    yield "puzzle-letters-solved"
    player.close_sheets()
