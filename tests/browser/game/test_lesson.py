"""Learn to play."""

from loveletter.engine import CARDS
from loveletter.table.storage.settings import read_settings
from loveletter.text.phrase import You
from tests.browser.game.points import stage, turn_with
from tests.browser.reader import NAMED


def begin_the_lesson(player):
    player.press("rules")
    player.ready("close")
    player.press("learn")


def sit_out_the_bots(player):
    while player.wait(player.screen) in ("bot", "stage"):
        player.skip_ahead()


def test_the_lesson_can_be_followed_to_its_end_or_left_and_leaves_the_saved_match_alone(player):
    stage(player, turn_with("guard"))
    player.go_home()
    before = player.storage()

    begin_the_lesson(player)
    player.read("lesson.cover")
    player.open_letter()
    player.read("lesson.turn.0")
    player.pick("card.spoken", card=CARDS["priest"])
    player.pick("lesson.name.2")
    assert not player.find("lesson.follow").enabled
    player.pick("lesson.name.1")
    player.confirm()
    player.read("lesson.result")
    player.confirm()

    sit_out_the_bots(player)
    player.read("lesson.turn.3")
    player.pick("card.spoken", card=CARDS["guard"])
    player.pick(NAMED, name=player.say.card(CARDS["king"]))
    player.confirm()

    sit_out_the_bots(player)
    player.read("lesson.turn.5")
    player.pick("card.spoken", card=CARDS["baron"])
    player.confirm()
    player.read("lesson.end")
    assert player.sees("won.round", players=You(player.say("name.you")))
    player.press("lesson.finish")
    player.ready("start")

    player.go_home()
    begin_the_lesson(player)
    player.open_letter()
    player.press("lesson.leave")
    player.press_away("lesson.leave.ask.yes")
    player.press("continue")
    player.ready("seat.spoken", player="Mei")
    after = player.storage()
    assert read_settings(after.pop("settings")) == read_settings(before.pop("settings"))._replace(
        learned=True
    )
    assert after == before
