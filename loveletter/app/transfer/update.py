"""Export and sharing as a player meets them."""

import datetime
from functools import partial
from typing import assert_never

from loveletter.table.evening import Evening
from loveletter.table.scenes import MatchEnd, RoundEnd
from loveletter.table.table import Table
from loveletter.text.words import Words

from ..device import Device
from ..effects import Effects, ReportProgress, Run, RunWithProgress
from ..navigation import Message, Navigation, OpenSheet, Question
from ..requests import ChangeSettings
from . import actions as do
from . import files


def update(
    action: do.TransferAction,
    evening: Evening,
    table: Table,
    place: Navigation,
    device: Device,
    now: datetime.datetime,
    say: Words,
) -> Effects:
    match action:
        case do.ExportMatch(warned):
            if warned or isinstance(table.scene, RoundEnd | MatchEnd):
                return [Run(device.save_file(files.file_name("match", now), table.export()))]
            return [OpenSheet(Question("export.ask", do.ExportMatch(warned=True)))]
        case do.ExportHistory():
            return [RunWithProgress("export.busy", partial(_export_history, evening, device, now))]
        case do.HistoryExported():
            return [ChangeSettings(evening.settings._replace(exported=now.date().isoformat()))]
        case do.ExportWaiting():
            lines = "".join(files.waiting_lines(evening.history))
            name = files.file_name("history", now)
            return [Run(device.save_file(name, lines)), OpenSheet(Message(say("unsaved.exported"), name))]
        case do.ExportKept(number):
            return [Run(_export_kept(evening, device, now, number))]
        case do.TakePicture():
            return [OpenSheet(do.ShareSheet(taking=True))] if place.shows(do.ShareSheet) else []
        case do.SharePicture(png) if place.shows(do.ShareSheet):
            return [
                OpenSheet(do.ShareSheet()),
                Run(device.share_picture(files.file_name("result", now), png)),
            ]
        case do.ShareLink():
            return [Run(_share_link(device, say))]
        case do.LinkCopied() if place.shows(do.Invitation):
            return [OpenSheet(do.Invitation(copied=True))]
        case do.SharePicture() | do.LinkCopied():  # the sheet has been closed since
            return []
        case _:
            assert_never(action)


async def _share_link(device: Device, say: Words) -> Effects:
    return [do.LinkCopied()] if await device.share_link(str(say("app.name")), device.info.invitation) else []


async def _export_history(
    evening: Evening, device: Device, now: datetime.datetime, progress: ReportProgress
) -> Effects:
    texts = await files.export_history(evening.history, progress)
    return [Run(_save_history(device, texts, now))] if texts else []


async def _save_history(device: Device, texts: list[str], now: datetime.datetime) -> Effects:
    for part, text in enumerate(texts, 1):
        await device.save_file(files.file_name("history", now, part if len(texts) > 1 else None), text)
    return [do.HistoryExported()]


async def _export_kept(evening: Evening, device: Device, now: datetime.datetime, number: int) -> None:
    kept = await evening.kept_aside()
    await device.save_file(files.file_name("kept", now, number % len(kept) + 1), kept[number])
