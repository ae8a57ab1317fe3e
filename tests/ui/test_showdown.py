"""The hands that are turned over at a round's end."""

import asyncio
from functools import partial

import flet as ft

from tests.staging import NAMES, staged
from tests.ui.headless import Headless


def test_the_winner_stands_between_the_others_and_each_card_is_its_owners():
    def first_of_three_won(saved):
        round_ = saved.match.round
        return round_.over and len(round_.still_in) == 3 and round_.winners == (min(round_.still_in),)

    saved = staged(first_of_three_won)

    async def shown():
        app = Headless()
        await app.start()
        await app.do(partial(app.session.sit_down, saved))
        return app.session.model.state.ui.say, [control.label for control in app.controls(ft.Semantics)]

    say, labels = asyncio.run(shown())
    round_ = saved.match.round
    winner, left, right = (
        say("review.hand", player=NAMES[seat], cards=round_.hands[seat][0])
        for seat in sorted(round_.still_in)
    )
    assert [label for label in labels if label in (winner, left, right)] == [left, winner, right]
