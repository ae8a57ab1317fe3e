"""Moves of several steps, and changes to a running match, made with the real buttons."""

import pytest

from loveletter.engine import CARDS, Keep, Play, Redraw
from tests.browser.game.points import before_the_last_move, moves, round_end, turn_with
from tests.browser.reader import NAMED
from tests.staging import NAMES, staged
from tests.table.tabletop import in_a_loop
from tests.ui.user import User

pytestmark = pytest.mark.usefixtures("no_waits")


async def choosing(saved, card):
    user = await User.started(saved, reduced_motion=True)
    await user.open_letter()
    await user.touch("card.spoken", card=CARDS[card])
    return user


async def confirm(user, card):
    await user.touch(key if (key := f"play.{card}") in user.state.say else "play")


@in_a_loop
async def test_the_chancellor_keeps_one_card_and_orders_the_others():
    def three_to_choose_from(saved):
        round_ = saved.match.round
        return round_.pending and len(round_.legal_moves) == 6 and len(round_.pile) > 3

    deciding = staged(three_to_choose_from, NAMES[:6], "2019")
    round_ = deciding.match.round
    user = await choosing(before_the_last_move(deciding), "chancellor")
    await confirm(user, "chancellor")

    kept, upper, lowest = round_.hands[round_.turn]
    assert user.sees("choose.keep")
    await user.touch("card.spoken", card=kept)
    if user.sees("order.two", upper=upper, lowest=lowest):
        upper, lowest = lowest, upper
    await user.touch("order.swap")
    assert user.sees("order.two", upper=upper, lowest=lowest)
    await user.touch("play.keep")
    assert user.find("cover.open")
    after = await user.stored_match()
    assert moves(after)[-1] == Keep(kept, (upper, lowest))
    assert after.match.round.pile[-2:] == (upper, lowest)


@in_a_loop
async def test_the_cardinal_trades_two_hands_and_looks_at_one():
    before = turn_with("cardinal", NAMES, edition="premium")
    one, other = [seat for seat in range(8) if seat != before.addressee][-2:]
    user = await choosing(before, "cardinal")
    for seat in (other, one):
        await user.touch(NAMED, name=NAMES[seat])
    await user.touch("choose.look.at", player=NAMES[other])
    await confirm(user, "cardinal")
    assert user.sees("result.saw", player=NAMES[other], card=before.match.round.hands[one][0])
    assert moves(await user.stored_match())[-1] == Play(CARDS["cardinal"], (one, other), look=other)


@in_a_loop
async def test_a_bishops_hit_hands_the_phone_to_its_target_and_on():
    before = turn_with("bishop", NAMES, edition="premium")
    round_, values = before.match.round, before.match.edition.values
    target = next(
        seat
        for seat, (card, *drawn) in enumerate(round_.hands)
        if not drawn and values[card] > 1 and not card.fatal
    )
    value = values[round_.hands[target][0]]
    user = await choosing(before, "bishop")
    await user.touch(NAMED, name=NAMES[target])
    await user.touch(NAMED, name=value)
    await confirm(user, "bishop")
    await user.touch("stage.reply")

    assert user.find("cover.open", player=NAMES[target])
    await user.open_letter()
    await user.touch("answer.redraw")
    await user.touch("play.redraw")
    assert user.sees("secret.drew", card=round_.pile[0])
    await user.touch("hide")
    assert user.find("cover.open", player=NAMES[(round_.turn + 1) % 8])
    after = await user.stored_match()
    assert moves(after)[-2:] == (Play(CARDS["bishop"], (target,), value), Redraw(True))
    assert after.match.tokens[round_.turn] == before.match.tokens[round_.turn] + 1


@in_a_loop
async def test_a_seat_handed_to_a_bot_is_played_by_it():
    before = turn_with("guard")
    user = await User.started(before, reduced_motion=True)
    await user.touch("menu")
    await user.touch("players")
    await user.touch(
        "seating.spoken", change=user.state.say("seating.to_bot"), player=NAMES[before.addressee]
    )
    assert user.sees("seating.minded")
    while user.find("close"):
        await user.touch("close")
    await user.wait(20)
    await user.drawn()
    if user.find("stage.reply"):
        await user.touch("stage.reply")
    after = await user.stored_match()
    assert len(moves(after)) > len(moves(before)) and user.find("cover.open")
    assert set(before.people) - set(after.people) == {before.addressee}


@in_a_loop
async def test_ending_or_replacing_a_match_asks_first():
    user = await User.started(round_end(), reduced_motion=True)
    before = await user.stored_match()
    user.device.signal("back")
    for key in ("new_game", "start"):
        await user.touch(key)
    assert user.sees("replace.ask")
    for key in ("cancel", "back", "continue", "menu", "finish", "end"):
        await user.touch(key)
    assert user.sees("end.ask") and await user.stored_match() == before
    await user.touch("end.ask.yes")
    assert user.find("new_game")
    assert (await user.stored_match(), user.find("continue")) == (None, None)
