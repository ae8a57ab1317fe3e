"""Matches played through the real screens."""

import pytest

from loveletter.engine import CARDS, Keep, Play, Redraw
from loveletter.table.storage.saves import BOTS
from tests.browser.driver import Player
from tests.browser.game.errands import flip, switch_language
from tests.browser.game.points import (
    before_the_last_move,
    moves,
    skip_to_the_last_turns,
    stage,
    stored_match,
    turn_with,
)
from tests.browser.harness import TABLET, wait_until_stored
from tests.browser.reader import NAMED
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
    while (screen := player.reach("cover", "round_end", "match_end")) != "match_end":
        if screen == "round_end":
            player.leave_round_end()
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
@pytest.mark.parametrize(("edition", "players", "language"), [("2019", 6, "en"), ("premium", 8, "zh-TW")])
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
@pytest.mark.parametrize(("players", "flat"), [(5, True), (2, False)], ids=["five flat", "two held"])
def test_a_match_by_touch_on_a_tablet(player, players, flat):
    if flat:
        flip(player, "flat")
    player.resize(*TABLET)
    player.new_match(players, goal=1)
    skip_to_the_last_turns(player)
    pads = 0
    while (screen := player.reach("cover", "turn", "result", "round_end", "match_end")) != "match_end":
        pads += bool(player.find("tray.choose"))
        if screen == "result" and flat:
            player.finger(player.on_the_pad(0.5))
            player.wait(player.cards, "the result")
            player.finger(None)
            player.wait(lambda: not player.tray_is_open(), "the tray to close")
        player.leave_round_end() if screen == "round_end" else player.step()
    assert bool(pads) == flat
    assert winners_are_named(player)


def test_the_chancellor_keeps_one_card_and_orders_the_others(player):
    def three_to_choose_from(saved):
        round_ = saved.match.round
        return round_.pending and len(round_.legal_moves) == 6 and len(round_.pile) > 3

    deciding = staged(three_to_choose_from, NAMES[:6], "2019")
    round_ = deciding.match.round
    stage(player, before_the_last_move(deciding))
    player.open_letter()
    player.choose_move(CARDS["chancellor"])
    player.confirm()

    kept, upper, lowest = round_.hands[round_.turn]
    player.read("choose.keep")
    player.pick("card.spoken", card=kept)
    if player.sees("order.two", upper=upper, lowest=lowest):
        upper, lowest = lowest, upper
    player.press("order.swap")
    player.read("order.two", upper=upper, lowest=lowest)
    player.confirm()
    player.reach("cover")
    after = stored_match(player)
    assert moves(after)[-1] == Keep(kept, (upper, lowest))
    assert after.match.round.pile[-2:] == (upper, lowest)


def test_the_cardinal_trades_two_hands_and_looks_at_one(player):
    before = stage(player, turn_with("cardinal", NAMES, edition="premium"))
    one, other = [seat for seat in range(8) if seat != before.addressee][-2:]
    player.open_letter()
    player.pick("card.spoken", card=CARDS["cardinal"])
    for seat in (other, one):
        player.pick(NAMED, name=NAMES[seat])
    player.pick("choose.look.at", player=NAMES[other])
    player.confirm()
    player.read("result.saw", player=NAMES[other], card=before.match.round.hands[one][0])
    assert moves(stored_match(player))[-1] == Play(CARDS["cardinal"], (one, other), look=other)


def test_a_bishops_hit_hands_the_phone_to_its_target_and_on(player):
    before = stage(player, turn_with("bishop", NAMES, edition="premium"))
    round_, values = before.match.round, before.match.edition.values
    target = next(
        seat
        for seat, (card, *drawn) in enumerate(round_.hands)
        if not drawn and values[card] > 1 and not card.fatal
    )
    value = values[round_.hands[target][0]]
    player.open_letter()
    player.pick("card.spoken", card=CARDS["bishop"])
    player.pick(NAMED, name=NAMES[target])
    player.pick(NAMED, name=value)
    player.confirm()

    player.ready("cover.open", player=NAMES[target])
    player.open_letter()
    player.pick("answer.redraw")
    player.confirm()
    player.read("secret.drew", card=round_.pile[0])
    player.confirm()
    player.ready("cover.open", player=NAMES[(round_.turn + 1) % 8])
    after = stored_match(player)
    assert moves(after)[-2:] == (Play(CARDS["bishop"], (target,), value), Redraw(True))
    assert after.match.tokens[round_.turn] == before.match.tokens[round_.turn] + 1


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


def test_a_seat_handed_to_a_bot_is_played_by_it(player):
    before = stage(player, turn_with("guard"))
    player.press("menu")
    player.press("players")
    player.press("seating.spoken", change=player.say("seating.to_bot"), player=NAMES[before.addressee])
    player.read("seating.minded")
    player.close_sheets()
    player.wait(lambda: len(moves(stored_match(player))) > len(moves(before)), "the bot's move")
    player.reach("cover")
    assert set(before.people) - set(stored_match(player).people) == {before.addressee}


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
    assert moves(stored_match(player))[-1].card is CARDS["guard"]
