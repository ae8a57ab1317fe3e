"""Export and import, and the saves that were kept aside."""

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
from .sheet import Offer, ask, message


async def export_match(kit: Kit, in_mid_round: bool) -> None:
    session = kit.session
    save = partial(
        session.device.save_file, f"love-letter-{session.today()}.json", session.real_table.export()
    )
    if in_mid_round:
        ask(kit, "export.ask", save)
    else:
        await save()


async def import_file(kit: Kit) -> None:
    session, say = kit.session, kit.say
    if (data := await session.device.open_file(document.LIMIT)) is None:
        return
    try:
        sittings = session.reader.file(data)
        if len(sittings) == 1:
            await sit_down(kit, sittings[0])
            return
        if not all(sitting.match.winners for sitting in sittings):
            raise Malformed("several_matches")
        for sitting in reversed(sittings):
            await session.saves.history.add(sitting)
        session.open_sheet(message(say("history"), say("import.history", count=len(sittings))))
    except LoveLetterError as error:
        session.open_sheet(message(say("import.failed"), say("import.failed.body", why=describe(error, say))))
    except StorageError:
        session.open_sheet(message(say("import.failed"), say("storage.refused")))


async def sit_down(kit: Kit, sitting: Sitting) -> None:
    """Begin or take up a match, asking first if it would replace one that is not over."""
    running = kit.session.real_table.scene
    if running is None or isinstance(running, MatchEnd):
        await kit.session.sit_down(sitting)
    else:
        ask(kit, "replace.ask", partial(kit.session.sit_down, sitting))


async def export_kept(kit: Kit, which: int = -1) -> None:
    try:
        kept = await kit.session.saves.kept_aside()
    except StorageError:
        kit.session.open_sheet(message(kit.say("kept"), kit.say("storage.refused")))
        return
    await kit.session.device.save_file(f"love-letter-kept-{which % len(kept) + 1}.json", kept[which])


def damage_sheet(problem: LoveLetterError) -> Sheet:
    def show(kit: Kit) -> ft.Control:
        say = kit.say
        rescue = say("damage.rescued" if kit.session.real_table.scene else "damage.lost")
        words = say("damage.body", why=cause_of(problem, say), rescue=rescue)
        return message(
            say("damage"), words, Offer(say("damage.export"), partial(export_kept, kit), "export")
        )(kit)

    return show
