"""What the type checker cannot hold: that every action and sheet is handled, and that a view only reads."""

from copy import copy
from random import Random
from typing import get_args

import pytest

from loveletter.app import actions as do
from loveletter.app.data import Action, Sheet
from loveletter.app.update import AnyAction
from loveletter.app.view import AnySheet, view_of
from tests.app.rig import App
from tests.app.test_director import play_out
from tests.table.tabletop import begun, in_a_loop


def kinds_of(base):
    """Those that nothing derives from."""
    return {leaf for kind in base.__subclasses__() for leaf in kinds_of(kind)} or {base}


@pytest.mark.parametrize(
    ("base", "handled"),
    [
        # OpenOnPurpose derives from OpenSheet, so it stands for it among the leaves.
        (Action, {*get_args(AnyAction), do.Drawn, do.Failed, do.OpenOnPurpose} - {do.OpenSheet}),
        (Sheet, {*get_args(AnySheet)}),
    ],
)
def test_every_kind_is_in_the_union_that_must_be_matched(base, handled):
    assert kinds_of(base) == handled


@in_a_loop
async def test_building_the_view_changes_nothing_and_gives_the_same_view():
    def show(view):
        model, device = app.session.model, app.device
        before = copy(vars(model)), list(device.sounds), list(device.announcements), len(app.session._tasks)
        assert view_of(model)._replace(revision=view.revision) == view
        assert (vars(model), device.sounds, device.announcements, len(app.session._tasks)) == before
        honestly(view)

    app = await App.started(begun(bots=[1]), {"sound": True})
    honestly, app.session.show = app.session.show, show
    await play_out(app, Random(0))
    assert len(app.shown) > 50
