"""Export and import, and the saves that were kept aside."""

from collections.abc import Awaitable, Callable
from functools import partial

import flet as ft

from loveletter.engine import LoveLetterError, Malformed
from loveletter.table import document
from loveletter.table.saved_match import SavedMatch
from loveletter.table.scenes import MatchEnd
from loveletter.table.storage import StorageError
from loveletter.text.errors import cause_of, describe

from ..context import UiContext
from ..session import Sheet
from ..widgets.buttons import Offer
from .sheet import ask, message


async def export_match(ui: UiContext, in_mid_round: bool) -> None:
    session = ui.session
    save = partial(
        session.device.save_file, f"love-letter-{session.today()}.json", session.real_table.export()
    )
    if in_mid_round:
        ask(ui, "export.ask", save)
    else:
        await save()


async def minding_storage(ui: UiContext, work: Callable[[], Awaitable[None]]) -> None:
    try:
        await work()
    except StorageError:
        ui.session.open_sheet(message(ui.say("storage"), ui.say("storage.refused")))


async def import_file(ui: UiContext) -> None:
    """A match is taken up. Finished ones go to the history instead, rather than push a running one out."""
    session, say = ui.session, ui.say
    if (data := await session.device.open_file(document.LIMIT)) is None:
        return
    try:
        saved_matches = session.reader.file(data)
        finished = all(saved.match.winners for saved in saved_matches)
        if len(saved_matches) > 1 and not finished:
            raise Malformed("several_matches")
    except LoveLetterError as error:
        session.open_sheet(message(say("import.failed"), say("import.failed.body", why=describe(error, say))))
        return
    if finished and (len(saved_matches) > 1 or _is_running(ui)):
        await minding_storage(ui, partial(_add_to_history, ui, saved_matches))
    else:
        await sit_down(ui, saved_matches[0])


async def _add_to_history(ui: UiContext, saved_matches: list[SavedMatch]) -> None:
    history = ui.session.saves.history
    for saved in reversed(saved_matches):
        await history.add(saved)
    kept = {summary.id for summary in await history.summaries()} & {saved.id for saved in saved_matches}
    ui.session.open_sheet(message(ui.say("history"), ui.say("import.history", count=len(kept))))


def _is_running(ui: UiContext) -> bool:
    scene = ui.session.real_table.scene
    return scene is not None and not isinstance(scene, MatchEnd)


async def sit_down(ui: UiContext, saved: SavedMatch) -> None:
    """Begin or take up a match, asking first if it would replace one that is not over."""
    if _is_running(ui):
        ask(ui, "replace.ask", partial(ui.session.sit_down, saved))
    else:
        await ui.session.sit_down(saved)


async def export_kept(ui: UiContext, which: int = -1) -> None:
    async def export() -> None:
        kept = await ui.session.saves.kept_aside()
        await ui.session.device.save_file(f"love-letter-kept-{which % len(kept) + 1}.json", kept[which])

    await minding_storage(ui, export)


def damage_sheet(problem: LoveLetterError) -> Sheet:
    def show(ui: UiContext) -> ft.Control:
        say = ui.say
        rescue = say("damage.rescued" if ui.session.real_table.scene else "damage.lost")
        words = say("damage.body", why=cause_of(problem, say), rescue=rescue)
        return message(say("damage"), words, Offer(say("damage.export"), partial(export_kept, ui), "export"))(
            ui
        )

    return show
