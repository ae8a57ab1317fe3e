"""People come and go, the café closes, and two matches are saved side by side."""

import json
from itertools import count
from pathlib import Path
from random import Random

import pytest

from loveletter.engine import Malformed
from loveletter.table.scenes import BotTurn, Cover, MatchEnd, PrivateScene, RoundEnd
from loveletter.table.seat import Seat
from loveletter.table.storage import document
from tests.engine.arrange import GUARD, KING, PRIEST, play
from tests.staging import NAMES
from tests.table.tabletop import (
    DATE,
    READER,
    Disk,
    company,
    dealt,
    each_edition,
    in_a_loop,
    opened_evening,
    played,
    scenes_to_the_end,
    step,
    stored,
    take_turn,
)

TIED = (Path(__file__).parents[1] / "data/files/premium-tied-match.json").read_text("utf-8")
PIP = Seat.of_rival("pip")


async def until(table, kind):
    async for scene in scenes_to_the_end(table):
        if isinstance(scene, kind):
            return scene
    raise AssertionError(f"the match ended before any {kind}")


async def between_rounds(*seats, disk=None, **rules):
    evening = await opened_evening(disk or Disk())
    table = await evening.take_up(company(*seats, **{"goal": 4} | rules))
    await until(table, RoundEnd)
    return evening, table


@in_a_loop
async def test_a_game_against_bots_leaves_the_friends_match_alone():
    evening = await opened_evening(disk := Disk())
    assert evening.latest is evening.resumed is None
    friends = (await evening.take_up(company("Mei", "Theo", PIP))).scene
    assert await evening.take_up(company("Mei", PIP)) is evening.bots is evening.latest
    evening = await opened_evening(disk)
    assert evening.friends.scene == friends and evening.latest is evening.bots
    await until(evening.bots, MatchEnd)
    assert (evening.bots.running, evening.latest, evening.resumed) == (None, evening.friends, evening.bots)
    await step(evening.friends, Random(0))
    evening = await opened_evening(disk)
    assert evening.resumed is evening.friends


@in_a_loop
async def test_someone_joins_at_the_next_deal_even_after_a_reload():
    evening, table = await between_rounds("Mei", "Theo", disk=(disk := Disk()), first_look=True)
    await evening.people.join(table, Seat(" Ada "))
    table = (await opened_evening(disk)).friends
    assert (len(table.scene.public.seats), table.seating.seats[2].name) == (2, "Ada")
    await table.go_on(table.scene)
    public = table.scene.public
    assert (public.table.still_in, public.tokens[2], public.crests) == ((0, 1, 2), 0, (0, 1, 2))
    assert 2 in stored(disk).to_look


@in_a_loop
async def test_a_join_is_refused_for_a_name_at_the_table_and_can_be_undone():
    evening, table = await between_rounds("Mei", "Theo")
    with pytest.raises(Malformed, match="names alike"):
        await evening.people.join(table, Seat("mei"))
    await evening.people.join(table, PIP)
    with pytest.raises(Malformed, match="rival"):
        await evening.people.join(table, PIP)
    await table.sit_out(2)
    assert (len(table.seating.seats), table.seating.away) == (2, ())


@in_a_loop
async def test_a_person_who_joins_a_lone_player_brings_the_covers_back():
    evening, table = await between_rounds("Mei", PIP)
    await evening.people.join(table, Seat("Theo"))
    await table.go_on(table.scene)
    assert table.scene.public.covers and not isinstance(table.scene, PrivateScene)


@in_a_loop
async def test_someone_sits_out_keeps_their_tokens_and_returns():
    evening, table = await between_rounds("Mei", "Theo", "Ada", first_look=True)
    (winner,), tokens = table.scene.next_starters, table.scene.public.tokens
    await table.sit_out(winner)
    assert table.scene.next_starters == ((winner + 1) % 3,) and table.seating.can_sit_out == ()
    await table.go_on(table.scene)
    async for scene in scenes_to_the_end(table):
        assert scene.public.absent == (winner,) and getattr(scene, "addressee", None) != winner
        table.ask_to_look(winner)
        assert table.scene == scene
        if isinstance(scene, RoundEnd):
            break
    await evening.people.join(table, Seat(NAMES[winner].lower()))
    await table.go_on(table.scene)
    assert table.scene.public.absent == () and table.scene.public.tokens[winner] == tokens[winner]


@in_a_loop
async def test_the_edition_limits_those_who_are_present():
    evening, table = await between_rounds(*NAMES[:4])
    await evening.people.join(table, Seat("Noor"))
    assert not table.seating.can_join and len(table.seating.seats) == 4
    await table.sit_out(0)
    await evening.people.join(table, Seat("Noor"))
    await table.come_back(0)
    assert (table.seating.away, table.seating.can_return) == ((0,), ())
    await until(table, MatchEnd)
    await table.rematch(table.scene, DATE)
    assert [seat.name for seat in table.everyone] == list(NAMES[1:5])


@in_a_loop
async def test_the_last_person_cannot_sit_out_and_nobody_can_in_mid_round():
    _, table = await between_rounds("Mei", PIP, Seat.of_rival("wren"))
    assert table.seating.can_sit_out == (1, 2)
    await table.go_on(table.scene)
    await table.sit_out(1)
    assert table.seating is None and table.scene.public.away == ()


@in_a_loop
async def test_a_seats_player_is_renamed_or_replaced_and_a_guest_is_named():
    evening = await opened_evening(Disk())
    await played(evening, company("Mie", "Jun"))
    table = await evening.take_up(company("Mie", "Theo", ""))
    await evening.people.rename(table.everyone[0].identity, "Mei")
    await evening.people.hand_over(table, 1, "jun")
    await evening.people.name_guest(table, 2, "Ada")
    with pytest.raises(Malformed, match="names alike"):
        await evening.people.hand_over(table, 2, "Mei")
    await until(table, MatchEnd)
    rows = (await evening.read_history()).everyone
    assert {row.player.name: row.played for row in rows} == {"Mei": 2, "Jun": 2, "Ada": 1}


@in_a_loop
async def test_a_minded_seat_is_given_back_behind_a_cover_and_at_a_rematch():
    evening = await opened_evening(disk := Disk())
    table = await evening.take_up(dealt([[GUARD, PRIEST], [KING]], goal=1))
    await table.hand_to_bot(1, "easy")
    await table.open(table.scene)
    assert table.scene.public.minded == (1,) and not table.scene.public.covers
    await table.take_back(1)
    assert type(table.scene) is Cover and stored(disk).people == (0, 1)
    await table.hand_to_bot(1, "easy")
    await table.rematch(await until(table, MatchEnd), DATE)
    assert type(table.scene) is Cover and stored(disk).people == (0, 1)


@pytest.mark.parametrize("minded", [False, True])
@in_a_loop
async def test_what_a_bot_wins_is_not_credited_to_the_person(minded):
    evening = await opened_evening(Disk())
    table = await evening.take_up(dealt([[GUARD, PRIEST], [KING]], goal=1))
    await table.hand_to_bot(0, "easy")
    if minded:
        await table.play_bot(table.scene, play(GUARD, 1, guess=KING))
        await table.answer(table.scene)
        await table.take_back(0)
    else:
        await table.take_back(0)
        await take_turn(table, play(GUARD, 1, guess=KING))
    assert (await until(table, MatchEnd)).uncredited == ((0,) if minded else ())
    (group,) = (await evening.read_history()).groups
    rows = {row.player.name: (row.won, row.played) for row in group.rows}
    assert rows == {"Mei": (0, 0) if minded else (1, 1), "Theo": (0, 0)}  # who had no turn


@pytest.mark.parametrize(("minded", "credited"), [([0], True), ([0, 1], False), ([2], False)])
def test_a_win_is_the_persons_unless_the_bot_took_most_tokens_or_the_last(minded, credited):
    saved = dealt([[GUARD, PRIEST], [KING]], goal=3).after(play(GUARD, 1, guess=KING), Random(0))
    match = saved.match._replace(rounds=saved.match.rounds * 3)
    saved = saved._replace(match=match, stand_ins=tuple((number, 0) for number in minded))
    assert saved.uncredited == (() if credited else (0,))


@in_a_loop
async def test_finishing_now_covers_the_letter_and_the_leaders_win_counts():
    evening = await opened_evening(disk := Disk())
    table = await evening.take_up(company("Mei", "Theo", "Ada", goal=5))
    await table.finish_now()
    assert table.running and not table.running.can_finish
    winners = (await until(table, RoundEnd)).public.table.winners
    await until(table, PrivateScene)
    await table.finish_now()
    end = table.scene
    assert (end.winners, end.rounds, end.public.finished_early, table.running) == (winners, 1, True, None)
    assert (await opened_evening(disk)).friends.scene == end
    assert [one.winners for one in (await (await opened_evening(disk)).read_history()).friends] == [winners]


@pytest.mark.parametrize(("called_off", "rounds"), [(False, [2]), (True, range(4, 8))])
@in_a_loop
async def test_one_last_round_lasts_through_a_reload_and_can_be_called_off(called_off, rounds):
    _, table = await between_rounds("Mei", "Theo", disk=(disk := Disk()))
    await table.call_last_round()
    table = (await opened_evening(disk)).friends
    assert table.running.last_round
    if called_off:
        await table.call_last_round(on=False)
    end = await until(table, MatchEnd)
    assert end.rounds in rounds and {end.public.tokens[seat] for seat in end.winners} == {
        max(end.public.tokens)
    }


@in_a_loop
async def test_a_tied_premium_match_is_played_off_unless_it_was_stored_as_shared():
    shared = READER.saved(TIED)
    assert len(shared.match.winners) == 2 and READER.saved(document.write(shared)) == shared
    evening = await opened_evening(Disk())
    table = await evening.take_up(READER.saved(json.dumps(json.loads(TIED) | {"version": 2})))
    public = table.running
    assert public.play_off == public.at_match_point == shared.match.winners
    assert table.seating == (public.seats, (), (), (), False)
    await table.go_on(table.scene)
    assert table.running.table.still_in == table.running.play_off == public.play_off
    end = await until(table, MatchEnd)
    assert {*end.winners} < {*public.play_off} and not end.public.finished_early
    await table.rematch(end, DATE)
    assert len(table.running.table.still_in) == 5


@in_a_loop
async def test_a_matchs_minutes_leave_out_the_pauses():
    clock = count(0, 30)
    evening = await opened_evening(disk := Disk(), now=lambda: next(clock))
    table = await evening.take_up(dealt([[GUARD, PRIEST], [KING]], goal=1))
    clock = count(86_400, 60)
    await take_turn(table, play(GUARD, 1, guess=KING))
    assert (await until(table, MatchEnd)).minutes == 3 + 1 + 1
    assert (await (await opened_evening(disk)).read_history()).friends[0].minutes == 5


@each_edition
@in_a_loop
async def test_whoever_comes_and_goes_the_match_reloads_as_it_is_and_ends_in_the_history(edition):
    for seed in range(6):
        rng, evening = Random(seed), await opened_evening(disk := Disk())
        people = NAMES[: 5 if edition == "premium" else 2]
        rules = {"edition": edition, "goal": 3, "face_up": True, "first_look": seed % 2 == 0}
        table = await evening.take_up(company(*people, seed=seed, **rules))
        while not isinstance(table.scene, MatchEnd):
            for _ in range(6 if table.seating else rng.random() < 0.1):
                await meddle(evening, table, rng)
                again = (await opened_evening(Disk(disk.entries))).friends
                assert (again.damage, again.export()) == (None, table.export())
                assert len(set(table.scene.public.crests)) == len(table.scene.public.seats)
            if isinstance(table.scene, BotTurn | Cover):
                assert stored(disk).addressee not in table.scene.public.absent
            if not isinstance(table.scene, MatchEnd):
                await step(table, rng)
        (summary,) = await (await opened_evening(disk)).history.summaries()
        assert summary.winners == table.scene.winners and await evening.kept_aside() == []
        await table.rematch(table.scene, DATE)
        assert stored(disk).match.edition.name == edition


async def meddle(evening, table, rng):
    seat = rng.randrange(len(table.everyone))
    guest = Seat(rng.choice(["", f"Guest {rng.random():.6f}"]), rng.choice([None, "easy"]))
    actions = {
        lambda: table.sit_out(seat): 6,
        lambda: table.come_back(seat): 6,
        lambda: evening.people.join(table, guest): 4,
        lambda: evening.people.hand_over(table, seat, guest.name): 2,
        lambda: table.hand_to_bot(seat, "easy"): 4,
        lambda: table.take_back(seat): 4,
        lambda: table.call_last_round(rng.random() < 0.3): 1,
        table.finish_now: 0.3,
    }
    await rng.choices(list(actions), list(actions.values()))[0]()
