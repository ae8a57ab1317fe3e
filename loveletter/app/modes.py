"""The ways of playing that do not count. All that sets one apart is in its record."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from loveletter.table import lesson
from loveletter.table.choice import Choice
from loveletter.table.daily_letter import DailyLetter
from loveletter.table.scenes import Scene
from loveletter.table.seat import bot_move
from loveletter.table.table import Chooser

from .navigation import Topic


class Mode(NamedTuple):
    """No field has a default, so that a new mode must decide each. Every text is the key of a sentence."""

    title: str
    tip: str | Callable[[Scene], str]
    """One tip for the whole of it, the coach's line for each scene, or nothing."""
    judges_the_move: bool
    """Whether the tip gives way to a verdict on the player's first move."""
    for_tokens: bool
    hints: bool
    allows: Callable[[Choice], bool]
    bots: Chooser
    bot_seconds: float | None
    """How long a bot's turn stays up, if not the usual time."""
    leave: str
    before_leaving: Topic | None
    """The question that is asked first, while the round is in play."""
    returns: bool
    """Whether leaving leads back to where it was begun, rather than to Home."""
    finish: str
    finish_leads: Literal["out", "to a new game"]
    """The main button at the round's end, and what it does."""
    puzzle: DailyLetter | None
    """It is posed in place of a tip, and the rest of the round is played out once it has been answered."""


LESSON = Mode(
    title="learn",
    tip=lambda scene: f"lesson.{lesson.step(scene)}",
    judges_the_move=False,
    for_tokens=True,
    hints=False,
    allows=lesson.allows,
    bots=lesson.scripted,
    bot_seconds=4,
    leave="lesson.leave",
    before_leaving="lesson.leave.ask",
    returns=False,
    finish="lesson.finish",
    finish_leads="to a new game",
    puzzle=None,
)
SECOND_TRY = Mode(
    title="again",
    tip="again.tip",
    judges_the_move=True,
    for_tokens=True,
    hints=True,
    allows=lambda choice: True,
    bots=bot_move,
    bot_seconds=None,
    leave="again.leave",
    before_leaving=None,
    returns=True,
    finish="again.leave",
    finish_leads="out",
    puzzle=None,
)


def solving(letter: DailyLetter) -> Mode:
    return Mode(
        title="puzzle",
        tip="",
        judges_the_move=False,
        for_tokens=False,
        hints=False,
        allows=lambda choice: True,
        bots=letter.scripted,
        bot_seconds=None,
        leave="puzzle.leave",
        before_leaving=None,
        returns=True,
        finish="puzzle.done",
        finish_leads="out",
        puzzle=letter,
    )
