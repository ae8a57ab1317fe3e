"""Export and import, and the saves that were kept aside."""

from collections.abc import Awaitable, Callable
from functools import partial

import flet as ft

from loveletter.engine import LoveLetterError, Malformed
from loveletter.table import document
from loveletter.table.scenes import MatchEnd
from loveletter.table.sitting import Sitting
from loveletter.table.storage import StorageError
from loveletter.text.errors import cause_of, describe

from ..kit import Kit
from ..session import Sheet
from ..widgets.buttons import Offer
from .sheet import ask, message


async def export_match(kit: Kit, in_mid_round: bool) -> None:
    session = kit.session
    save = partial(
        session.device.save_file, f"love-letter-{session.today()}.json", session.real_table.export()
    )
    if in_mid_round:
        ask(kit, "export.ask", save)
    else:
        await save()


async def minding_storage(kit: Kit, work: Callable[[], Awaitable[None]]) -> None:
    try:
        await work()
    except StorageError:
        kit.session.open_sheet(message(kit.say("storage"), kit.say("storage.refused")))


async def import_file(kit: Kit) -> None:
    """A match is taken up. Finished ones go to the history instead, rather than push a running one out."""
    session, say = kit.session, kit.say
    if (data := await session.device.open_file(document.LIMIT)) is None:
        return
    try:
        sittings = session.reader.file(data)
        finished = all(sitting.match.winners for sitting in sittings)
        if len(sittings) > 1 and not finished:
            raise Malformed("several_matches")
    except LoveLetterError as error:
        session.open_sheet(message(say("import.failed"), say("import.failed.body", why=describe(error, say))))
        return
    if finished and (len(sittings) > 1 or _is_running(kit)):
        await minding_storage(kit, partial(_add_to_history, kit, sittings))
    else:
        await sit_down(kit, sittings[0])


async def _add_to_history(kit: Kit, sittings: list[Sitting]) -> None:
    history = kit.session.saves.history
    for sitting in reversed(sittings):
        await history.add(sitting)
    kept = {summary.id for summary in await history.summaries()} & {sitting.id for sitting in sittings}
    kit.session.open_sheet(message(kit.say("history"), kit.say("import.history", count=len(kept))))


def _is_running(kit: Kit) -> bool:
    scene = kit.session.real_table.scene
    return scene is not None and not isinstance(scene, MatchEnd)


async def sit_down(kit: Kit, sitting: Sitting) -> None:
    """Begin or take up a match, asking first if it would replace one that is not over."""
    if _is_running(kit):
        ask(kit, "replace.ask", partial(kit.session.sit_down, sitting))
    else:
        await kit.session.sit_down(sitting)


async def export_kept(kit: Kit, which: int = -1) -> None:
    async def export() -> None:
        kept = await kit.session.saves.kept_aside()
        await kit.session.device.save_file(f"love-letter-kept-{which % len(kept) + 1}.json", kept[which])

    await minding_storage(kit, export)


def damage_sheet(problem: LoveLetterError) -> Sheet:
    def show(kit: Kit) -> ft.Control:
        say = kit.say
        rescue = say("damage.rescued" if kit.session.real_table.scene else "damage.lost")
        words = say("damage.body", why=cause_of(problem, say), rescue=rescue)
        return message(
            say("damage"), words, Offer(say("damage.export"), partial(export_kept, kit), "export")
        )(kit)

    return show
