"""Import, export and sharing as a player meets them: the questions, the progress, and the outcome."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING, assert_never

from loveletter.engine import LoveLetterError
from loveletter.table.saved_match import SavedMatch
from loveletter.table.scenes import MatchEnd, RoundEnd
from loveletter.table.storage.texts import StorageError
from loveletter.text.errors import cause_of, describe
from loveletter.text.words import Words

from . import actions as do
from . import transfers
from .sheets import Invitation, Message, Progress, Question, SettingsSheet, ShareSheet, Unsaved

if TYPE_CHECKING:
    from .session import Session


class Files:
    def __init__(self, session: Session) -> None:
        self._session = session

    def handle(self, action: do.Filing) -> None:
        session = self._session
        match action:
            case do.OpenSettings():
                session.open(SettingsSheet())
                session.spawn(self._count_kept())
            case do.OpenUnsaved():
                session.open(Unsaved(bool(session.real_table.scene), len(session.evening.history.waiting)))
            case do.ImportFile():
                session.spawn(self._import())
            case do.ExportMatch(warned):
                if warned or isinstance(session.real_table.scene, RoundEnd | MatchEnd):
                    session.spawn(self._save("match", session.real_table.export()))
                else:
                    session.open(Question("export.ask", do.ExportMatch(warned=True)))
            case do.ExportHistory():
                session.spawn(self._export_history())
            case do.ExportWaiting():
                session.spawn(
                    self._save("history", "".join(transfers.waiting_lines(session.evening.history)))
                )
            case do.ExportKept(number):
                session.spawn(self._export_kept(number))
            case do.TakePicture():
                if sheet := session.sheet(ShareSheet):
                    session.open(replace(sheet, taking=True))
            case do.SharePicture(png):
                if sheet := session.sheet(ShareSheet):
                    session.open(replace(sheet, taking=False))
                    name = transfers.file_name("result", session.clock.date_and_time())
                    session.spawn(session.device.share_picture(name, png))
            case do.ShareLink():
                session.spawn(self._share_link())
            case _:
                assert_never(action)

    def tell_of_damage(self) -> None:
        for table in self._session.evening.tables:
            if problem := table.damage:
                table.damage, say = None, self._session.say
                rescue = say("damage.rescued" if table.scene else "damage.lost")
                body = say("damage.body", why=cause_of(problem, say), rescue=rescue)
                self._session.open(Message(say("damage"), body, offers_kept_save=True))

    async def _share_link(self) -> None:
        session = self._session
        copied = await session.device.share_link(str(session.say("app.name")), session.device.info.address)
        if session.sheet(Invitation):
            session.open(Invitation(copied))

    async def _count_kept(self) -> None:
        with suppress(StorageError):
            kept = len(await self._session.evening.kept_aside())
            if self._session.sheet(SettingsSheet):
                self._session.open(SettingsSheet(kept))

    async def _import(self) -> None:
        session, say = self._session, self._session.say
        if (data := await session.device.open_file(transfers.LIMIT)) is None:
            return
        try:
            progress = self._progress("import.busy")
            outcome = await transfers.import_file(data, session.reader, session.evening.history, progress)
        except LoveLetterError as error:
            session.open(Message(say("import.failed"), say("import.failed.body", why=_explained(error, say))))
            return
        finally:
            session.close(Progress)
        if isinstance(outcome, SavedMatch):
            session.setting_up.offer(outcome)
        else:
            await session.ranking.refresh()
            session.open(Message(say("history"), _report(outcome, say)))
            session.spawn(session.keeping.ask_to_persist())

    async def _export_history(self) -> None:
        session = self._session
        try:
            texts = (
                await transfers.export_history(session.evening.history, self._progress("export.busy")) or []
            )
        finally:
            session.close(Progress)
        session.publish()
        for part, text in enumerate(texts, 1):
            await self._save("history", text, part if len(texts) > 1 else None)
        if texts:
            session.change_settings(session.settings._replace(exported=session.clock.today()))

    async def _export_kept(self, number: int) -> None:
        kept = await self._session.evening.kept_aside()
        await self._save("kept", kept[number], number % len(kept) + 1)

    async def _save(self, kind: str, text: str, part: int | None = None) -> None:
        name = transfers.file_name(kind, self._session.clock.date_and_time(), part)
        await self._session.device.save_file(name, text)

    def _progress(self, key: str) -> transfers.Progress:
        """The sheet opens at the first report, so quick work shows none."""
        session, opened = self._session, False

        async def report(share: float) -> bool:
            nonlocal opened
            if opened and not session.sheet(Progress):
                return False
            opened = True
            session.open(Progress(key, round(100 * share)))
            await session.breathe()
            return bool(session.sheet(Progress))

        return report


def _explained(error: LoveLetterError, say: Words) -> str:
    causes = (error, error.__cause__) if error.cause == "not_a_match" else (error,)
    return "\n".join(describe(cause, say) for cause in causes if isinstance(cause, LoveLetterError))


def _report(outcome: transfers.Imported, say: Words) -> str:
    lines: list[str] = [
        say("import.counts", new=outcome.new, present=outcome.present, refused=outcome.refused)
    ]
    if outcome.problem:
        lines.append(_explained(outcome.problem, say))
    if outcome.full:
        lines.append(say("storage.refused"))
    elif outcome.stopped:
        lines.append(say("import.stopped"))
    return "\n".join(lines)
