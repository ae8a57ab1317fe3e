"""The tour's way round what comes before and after a match."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from loveletter.table.seat import Seat
from loveletter.table.storage import document
from tests.browser.driver import Player
from tests.browser.game.errands import choose_file
from tests.staging import can_play, staged

STRANGERS = Path(__file__).parents[1] / "data/people/two-sams.jsonl"


def evening(player: Player, names: Sequence[str]) -> Iterator[str]:
    """Yields the name of each screen while it is up."""
    press, four = player.press, names[:4]

    def take_up(saved, number):
        player.take_up(document.write(saved._replace(id=f"evening-{number}")))

    def sheet(name, *keys, until="close"):
        for key in keys:
            press(key)
            player.rest()
        player.ready(until)
        yield f"evening-{name}"

    take_up(staged(lambda s: s.addressee is None and len(s.match.rounds) == 3, names[:3]), 0)
    yield from sheet("seating", "players")
    yield from sheet("join", "setup.add", until="done")
    player.close_sheets()
    yield from sheet("finish", "menu", "finish", until="finish.now")
    player.close_sheets()
    for number, (group, winner) in enumerate([(names[4:7], 0), (four, 0), (four, 1), (four, 1)], 1):
        won = staged(lambda s, w=winner: s.match.winners == (w,), group, goal=4)
        take_up(won._replace(seconds=1450), number)
        press("see_winner")
        player.reach("match_end")
    yield "evening-end"
    yield from sheet("share", "share", until="share.picture")
    player.close_sheets()
    yield from sheet("review", "review", until="again")
    yield from sheet("every-move", "review.every", until="review.next")
    player.press_away("close")
    yield from sheet("again", "again", until="again.leave")
    press("again.leave")
    player.ready("again")
    player.close_sheets()
    yield from sheet("standings", "menu", "history", until="history.export")
    press("hint.card", card=names[1] + player.say("and_detail", name="", detail="")[:1])
    yield from sheet("page", until="player.edit")
    yield from sheet("player", "player.edit", until="player.rename")
    player.close_sheets()
    press("menu")
    press("history")
    player.ready("history.export")
    choose_file(player, "history.import", STRANGERS.read_bytes())
    player.read("who.body")
    yield "evening-who-is-who"
    press("hint.card", card="Samantha")
    player.read("who.is", player="Samantha")
    yield "evening-who-is-this"
    player.close_sheets()
    beaten = staged(lambda s: s.match.winners == (0,), names[:2])
    take_up(beaten._replace(seats=(Seat(names[0]), Seat.of_rival("pip"))), 5)
    yield from sheet("rival-beaten", "see_winner", until="rivals.challenge")
    yield from sheet("invitation", "menu", "invite", until="invite.link")
    player.go_home()
    press("history")
    player.ready("history.export")  # in Chinese, the name of a button on Home begins as the tab's does
    yield from sheet("standings-bots", "history.bots", until="history.export")
    player.close_sheets()
    yield from sheet("rivals", "rivals", until="start")
    player.close_sheets()
    press("new_game")
    for name in names[4:7]:
        press("hint.card", card=name) if player.find("hint.card", card=name) else press("setup.add")
        player.rest()
    yield from sheet("new-game", "setup.add_bot", until="setup.played_by")
    yield from sheet("house-rules", "setup.house_rules", until="done")
    player.close_sheets()
    yield from sheet("introduction", "introduction.watch", "introduction.next", "introduction.next")
    player.go_home()
    yield from sheet("settings", "settings")
    press("settings.hints")
    player.close_sheets()
    take_up(staged(lambda s: can_play(s, "guard") and len(s.match.round.moves) == 4, four), 6)
    player.open_letter()
    yield from sheet("hint", "hint", until="ok")
    player.go_home()
    yield from sheet("home", until="continue")
    yield from sheet("rules", "rules")
    player.press_away("close")
    press("settings")
    press("settings.hints")
    player.close_sheets()
