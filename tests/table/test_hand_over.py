"""Cover, turn, result, cover: who sees what as the device goes round."""

from collections import Counter
from random import Random

import pytest

from loveletter.engine import IllegalMove, Keep, Play, Redraw
from loveletter.table.scenes import (
    Asking,
    BotTurn,
    Cover,
    Look,
    MatchEnd,
    PrivateScene,
    Result,
    RoundEnd,
    Turn,
    scene_of,
)
from loveletter.table.storage import document
from tests.engine.arrange import (
    BARON,
    BISHOP,
    CHANCELLOR,
    COUNTESS,
    GUARD,
    HANDMAID,
    KING,
    PRIEST,
    PRINCE,
    PRINCESS,
    play,
)
from tests.engine.eyes import LOOKING, TRADING
from tests.staging import saved_matches
from tests.table.tabletop import (
    READER,
    Disk,
    begun,
    dealt,
    each_edition,
    in_a_loop,
    look,
    opened_tab,
    recap,
    scenes_to_the_end,
    seated,
    setup_of,
    take_turn,
)


def cover(table):
    assert type(table.scene) is Cover
    return table.scene.addressee, "broken" if table.scene.seal_broken else "whole"


@each_edition
@in_a_loop
async def test_a_letter_is_reached_only_through_its_own_cover(edition):
    kinds, disk = set(), Disk()
    for seed in range(4):
        before, table = None, await seated(begun(edition, seed, bots=[1]), disk)
        async for scene in scenes_to_the_end(table, seed):
            kinds.add(type(scene))
            if isinstance(scene, PrivateScene):
                assert scene.view.seat == (before.addressee if type(before) is Cover else before.view.seat)
            if isinstance(scene, Cover):
                assert not scene.seal_broken
                assert scene.addressee in set(scene.public.table.still_in) - {1}
            if isinstance(scene, BotTurn):
                assert (scene.bot, table.glimpse(0).watcher) == (1, None)
            before = scene
    assert kinds == {Cover, Turn, Asking, Result, BotTurn, RoundEnd, MatchEnd}


@in_a_loop
async def test_the_seal_stays_broken_through_hiding_and_reloading_until_the_turn_is_over():
    disk = Disk()
    table = await seated(dealt([[PRIEST, GUARD], [KING], [BARON]]), disk)
    assert cover(table) == (0, "whole")
    await table.open(table.scene)
    table.hide()
    assert cover(table) == cover(await opened_tab(disk)) == (0, "broken")
    await take_turn(table, play(PRIEST, 1))
    table.hide()
    assert cover(table) == cover(await opened_tab(disk)) == (0, "broken")
    await table.open(table.scene)
    assert type(table.scene) is Result
    await table.put_away(table.scene)
    assert cover(table) == cover(await opened_tab(disk)) == (1, "whole")


def teaches_its_mover(move, seat, after):
    """From the rulebook, and from nothing but what the table sees."""
    if isinstance(move, Keep):
        return False
    if isinstance(move, Redraw):
        return move.redraw and seat in after.still_in
    if move.card is PRINCE:
        return move.targets == (seat,) and seat in after.still_in
    return bool(move.targets) and move.card in (*LOOKING, *TRADING)


@each_edition
def test_a_result_follows_exactly_the_moves_that_teach_a_person_something(edition):
    results = 0
    for seed in range(25):
        before = None
        for saved in saved_matches(setup_of(edition, bots=[1]), seed):
            round_ = saved.match.round
            if before and len(round_.moves) == len(before.moves) + 1:
                owed = teaches_its_mover(round_.moves[-1], before.turn, round_.table_view())
                owed = owed and before.turn != 1 and not round_.over and not saved.match.winners
                assert saved.unread == (before.turn if owed else None)
                results += owed
            before = round_
    assert results > 30


@in_a_loop
async def test_a_baron_who_loses_passes_on_and_can_look_at_why():
    table = await seated(dealt([[BARON, GUARD], [KING], [PRIEST]]))
    await take_turn(table, play(BARON, 1))
    assert cover(table) == (1, "whole")
    assert (await look(table, 0)).view.events[-3].cards == (GUARD, KING)


@in_a_loop
async def test_an_illegal_move_changes_nothing():
    disk = Disk()
    table = await seated(dealt([[COUNTESS, KING], [GUARD]]), disk)
    await table.open(table.scene)
    turn, entries = table.scene, dict(disk.entries)
    with pytest.raises(IllegalMove):
        await table.play(turn, play(KING, 1))
    assert table.scene is turn and disk.entries == entries
    await table.play(turn, play(COUNTESS))
    assert cover(table) == (1, "whole")


@in_a_loop
async def test_the_chancellor_decides_twice_in_one_letter():
    disk = Disk()
    table = await seated(dealt([[CHANCELLOR, GUARD], [PRIEST]], draws=[KING, BARON]), disk)
    await take_turn(table, play(CHANCELLOR))
    assert type(table.scene) is Turn and set(table.scene.hand) == {GUARD, KING, BARON}
    assert cover(await opened_tab(disk)) == (0, "broken")
    await table.play(table.scene, Keep(KING, (GUARD, BARON)))
    assert cover(table) == (1, "whole")


@pytest.mark.parametrize("redraw", [False, True])
@in_a_loop
async def test_a_bishops_hit_goes_to_its_target_and_then_on_from_the_bishop(redraw):
    table = await seated(dealt([[BISHOP, GUARD], [PRIEST], [BARON], [KING]]))
    await take_turn(table, play(BISHOP, 3, guess=6))
    assert cover(table) == (3, "whole")
    await take_turn(table, Redraw(redraw))
    if redraw:
        assert (type(table.scene), table.scene.view.seat) == (Result, 3)
        await table.put_away(table.scene)
    assert cover(table) == (1, "whole")


@in_a_loop
async def test_a_token_that_wins_in_mid_round_ends_the_match_at_once():
    disk = Disk()
    table = await seated(dealt([[BISHOP, GUARD], [KING]], goal=1), disk)
    await take_turn(table, play(BISHOP, 1, guess=6))
    public = table.scene.public
    assert table.scene == (await opened_tab(disk)).scene == MatchEnd(public, (0,), rounds=1)
    assert table.scene.public.cut_short
    assert table.review().rounds == 1


@in_a_loop
async def test_a_look_out_of_turn_is_logged_and_saved_and_leaves_the_turns_seal_whole():
    disk = Disk()
    table = await seated(dealt([[PRIEST, GUARD], [KING], [BARON]]), disk)
    table.ask_to_look(2)
    assert table.scene.out_of_turn and cover(table) == (2, "whole")
    table.hide()
    assert cover(table) == (0, "whole") and table.scene.public.looks == ()
    for seat in (2, 1, 2):
        letter = await look(table, seat)
        assert (type(letter), letter.view.seat, letter.view.legal_moves) == (Look, seat, ())
        table.hide()
    assert letter.hand == (BARON,)
    table = await opened_tab(disk)
    assert cover(table) == (0, "whole")
    await table.open(table.scene)
    assert [entry.public for entry in recap(table.scene)] == [
        "Ada looked in their own letter.",
        "Theo looked in their own letter.",
        "Ada looked in their own letter.",
    ]


@in_a_loop
async def test_nobody_can_ask_for_a_bots_letter_or_ask_from_inside_another():
    table = await seated(begun(bots=[1]))
    scene = table.scene
    table.ask_to_look(1)
    assert table.scene is scene
    await table.open(scene)
    table.ask_to_look(2)
    assert type(table.scene) is Turn


@in_a_loop
async def test_looks_are_forgotten_with_the_round():
    table = await seated(dealt([[GUARD, PRIEST], [KING]]))
    await look(table, 1)
    table.hide()
    await take_turn(table, play(GUARD, 1, guess=KING))
    assert table.scene.public.looks == ((0, 1),)
    await table.go_on(table.scene)
    assert (table.scene.public.round, table.scene.public.looks, cover(table)) == (2, (), (0, "whole"))


@in_a_loop
async def test_someone_out_before_their_first_turn_is_skipped_and_can_learn_why():
    table = await seated(dealt([[BARON, KING], [PRIEST], [GUARD]]))
    await take_turn(table, play(BARON, 1))
    await table.put_away(table.scene)
    assert cover(table) == (2, "whole")
    why, _ = recap(await look(table, 1))
    assert why.public == "Mei played the Baron against Theo. Theo is out, holding the Priest."
    assert why.secret == "Your Priest met Mei’s King."


@each_edition
@in_a_loop
async def test_the_recap_holds_every_move_since_ones_last_turn(edition):
    longest = 0
    for seed in range(3):
        since, mover = {}, None
        async for scene in scenes_to_the_end(await seated(begun(edition, seed)), seed):
            if isinstance(scene, RoundEnd):
                since, mover = {}, None
            elif isinstance(scene, Turn):
                seat, move = scene.view.seat, scene.view.legal_moves[0]
                if mover is not None and not isinstance(move, Keep):  # the Chancellor's turn goes on
                    since[mover] = 0
                missed = since.setdefault(seat, since.get(None, 0))
                assert len(recap(scene)) == missed
                longest = max(longest, missed)
                since = {other: moves + 1 for other, moves in {None: 0, **since}.items()}
                mover = None if isinstance(move, Redraw) else seat  # an answer is not a turn
    assert longest >= 2


def test_the_cards_take_sides_at_random_neither_sorted_nor_old_then_new():
    left = Counter()
    for old, new in [(GUARD, KING), (KING, GUARD)]:
        saved = dealt([[HANDMAID, PRINCESS], [old]], draws=[new])
        for seed in range(200):
            left[old, scene_of(saved.after(Play(HANDMAID), Random(seed)), 1, None).hand[0]] += 1
    assert len(left) == 4 and all(75 < count < 125 for count in left.values())


def test_a_matchs_first_hand_takes_sides_at_random_too():
    letters = [scene_of(begun(seed=seed), 0, None) for seed in range(300)]
    pairs = [letter for letter in letters if len(set(letter.hand)) == 2]
    value = letters[0].public.table.edition.values
    assert 0.4 < sum(value[one.hand[0]] < value[one.hand[1]] for one in pairs) / len(pairs) < 0.6
    assert 0.4 < sum(one.hand == one.view.hand for one in pairs) / len(pairs) < 0.6


def test_a_duels_result_that_an_earlier_release_owed_gives_way_to_the_next_turn():
    after = dealt([[BARON, KING], [GUARD], [PRIEST]]).after(play(BARON, 1), Random(0))
    assert READER.saved(document.write(after._replace(unread=0, seal_broken=True))) == after
