"""Two people with one name, and putting right who played."""

from pathlib import Path

from tests.browser.game.errands import choose_file, open_history

FILES = Path(__file__).parents[2] / "data/people"


def test_an_import_in_doubt_asks_who_is_who_and_one_touch_accepts_its_guesses(player):
    open_history(player)
    choose_file(player, "history.import", (FILES / "two-sams-other-phone.jsonl").read_bytes())
    player.press_away("ok")
    before = player.storage()
    choose_file(player, "history.import", (FILES / "two-sams.jsonl").read_bytes())
    player.read("who.body")
    assert player.storage() == before
    player.rest()
    player.press("history.import")
    player.read("import.added", new=3)
    assert all(f'"{name}"' in player.storage()["players"] for name in ("Sam", "Samantha"))
