"""Names that New game refuses."""

from tests.table.tabletop import in_a_loop
from tests.ui.user import User


async def in_new_game():
    user = await User.started(reduced_motion=True)
    await user.touch("new_game")
    return user


@in_a_loop
async def test_a_name_that_is_too_long_is_refused_with_the_reason():
    user = await in_new_game()
    await user.type_names("A" * 17)
    assert user.sees("error.name_too_long", most=16) and not user.find("start")
    await user.type_names("A" * 16)
    assert user.find("start") and not user.sees("error.name_too_long")


@in_a_loop
async def test_names_that_read_the_same_are_refused_and_an_empty_one_gets_a_default():
    user = await in_new_game()
    await user.type_names("Mei", "ＭＥＩ\u200b")
    assert user.sees("error.names_alike") and not user.find("start")
    await user.type_names("Mei", "  ")
    await user.touch("start")
    assert user.find("seat.spoken", player=user.state.say("name.default", number=2))
