from random import Random

from loveletter.table import lesson
from loveletter.table.choice import Choice
from loveletter.table.scenes import RoundEnd, Turn
from loveletter.table.storage.saves import Saves
from loveletter.table.table import Table
from loveletter.text.words import LANGUAGES, words_for
from tests.table.tabletop import READER, Disk, in_a_loop, step
from tests.table.test_choice import touches


def allowed_moves(turn):
    choices = [Choice(turn)]
    for _ in range(3):
        choices = [then for choice in choices for then in touches(choice)]
    return {choice.move for choice in choices if lesson.allows(choice)}


@in_a_loop
async def test_the_script_is_legal_to_its_end_and_the_learner_wins():
    table, steps = Table(Saves(Disk(), READER), Random(0), lesson.scripted), []
    await table.take_up(lesson.lesson_match(["You", "Ada", "Jun"]))
    while True:
        steps.append(lesson.step(table.scene))
        if isinstance(table.scene, RoundEnd):
            break
        if isinstance(table.scene, Turn):
            (move,) = allowed_moves(table.scene)
            await table.play(table.scene, move)
        else:
            await step(table, Random(0))
    assert steps == ["cover", "turn.0", "result", "bot.1", "bot.2", "turn.3", "bot.4", "turn.5", "end"]
    assert table.scene.public.table.winners == (0,)
    assert all(f"lesson.{name}" in words_for(language) for name in steps for language in LANGUAGES)
