"""Matches played through the real screens."""

import pytest

from loveletter.engine import CARDS
from loveletter.table.storage.saves import BOTS
from tests.browser.driver import Player
from tests.browser.game.errands import switch_language
from tests.browser.game.points import (
    moves,
    skip_to_the_last_turns,
    stage,
    stored_match,
    turn_with,
)
from tests.browser.harness import TABLET, wait_until_stored
from tests.soak import SOAK
from tests.staging import NAMES, staged


def winners_are_named(player):
    saved = stored_match(player)
    names = player.say.names(seat.name for seat in saved.seats)
    winners = [names[seat] for seat in saved.match.winners]
    key = "won.match" if len(winners) == 1 else "won.match.shared"
    return player.sees(key, players=player.say.listed(winners))


@pytest.mark.quick
def test_a_whole_classic_match_by_touch_with_no_network(launch, host):
    with launch() as first_visit:
        wait_until_stored(first_visit.open(host.url))
    host.stop()
    player = Player(launch().open(host.url))

    player.new_match(goal=2)
    assert player.ready("cover.open").name.startswith("Open")
    turns = []
    while (screen := player.reach("cover", "question", "round_end", "match_end")) != "match_end":
        if screen != "cover":
            player.answer() if screen == "question" else player.leave_round_end()
            continue
        player.touches = 0
        player.open_letter()
        while player.wait(player.screen) in ("turn", "result"):
            player.step()
        turns.append(player.touches)

    won = stored_match(player)
    assert (won.match.edition.name, max(won.match.tokens)) == ("classic", 2)
    assert winners_are_named(player)
    assert len(turns) == sum(len(round_.moves) for round_ in won.match.rounds)
    assert max(turns) <= 5

    player.press("rematch")
    player.reach("cover")
    again = stored_match(player)
    assert (again.seats, again.match.tokens, len(again.match.rounds)) == (won.seats, (0, 0), 1)


@pytest.mark.soak
@pytest.mark.parametrize(
    ("edition", "players", "language"), [("2019", 6, "en"), ("premium", 8, "zh-TW"), ("original", 4, "en")]
)
def test_a_match_with_the_most_players(player, edition, players, language):
    if language != "en":
        switch_language(player, language)
    player.new_match(players, edition, goal=1)
    skip_to_the_last_turns(player)
    player.play_match()
    saved = stored_match(player)
    assert (saved.match.edition.name, len(saved.seats), saved.match.goal) == (edition, players, 1)
    assert winners_are_named(player)


@pytest.mark.soak
@pytest.mark.parametrize(
    ("players", "size", "way"),
    [(5, TABLET, "setup.flat"), (2, (320, 568), "setup.between"), (2, TABLET, "setup.held")],
)
def test_a_match_by_touch_in_each_way_that_new_game_offers(player, players, size, way):
    player.resize(*size)
    player.press("new_game")
    player.pick(way)
    player.press("back")
    player.new_match(players, goal=1)
    skip_to_the_last_turns(player)
    screens = set()
    while (screen := player.step()) != "match_end":
        screens.add(screen)
        if screen == "round_end":
            player.leave_round_end()
    assert screens & {"cover", "flat"} == {"cover" if way == "setup.held" else "flat"}
    assert winners_are_named(player)


@pytest.mark.soak
def test_one_person_against_bots_meets_no_cover(player):
    player.press("home.bots")
    screens = []
    # A cover would come before the person's second turn at the latest.
    while "round_end" not in screens and (SOAK or screens.count("turn") < 2):
        screens.append(player.step())
    assert "turn" in screens
    assert "cover" not in screens
    assert stored_match(player, BOTS).people == (0,)


def test_once_the_person_is_out_the_round_can_be_skipped(player):
    def only_bots_left(saved):
        round_ = saved.match.round
        return len(round_.still_in) == 3 and 0 not in round_.still_in and len(round_.pile) > 5

    player.stop_the_clocks()  # so that only the skip can move the bots
    stage(player, staged(only_bots_left, bots=(1, 2, 3)))
    player.read("look.out")
    player.press("bot.skip_round")
    player.wait(lambda: stored_match(player).match.round.over, "the bots to finish the round")
    player.start_the_clocks()  # its end is staged, as ever
    player.reach("round_end")


def test_the_language_changes_in_mid_match(player):
    before = stage(player, turn_with("guard"))
    switch_language(player, "zh-TW")
    player.ready("cover.open", player=NAMES[before.addressee])
    assert stored_match(player) == before
    player.open_letter()
    player.choose_move(CARDS["guard"])
    latin = {word for word in player.text().split() if word.isascii() and word.isalpha()}
    assert latin <= set(NAMES)
    player.confirm()
    player.answer()
    assert moves(stored_match(player))[-1].card is CARDS["guard"]
