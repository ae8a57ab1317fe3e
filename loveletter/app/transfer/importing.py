"""An import as a player meets it: the progress, "Who is who?", and the outcome."""

from functools import partial
from random import Random
from typing import assert_never

from loveletter.engine import LoveLetterError
from loveletter.table.evening import Evening
from loveletter.table.people.who_is_who import answering
from loveletter.table.saved_match import SavedMatch
from loveletter.text.errors import describe
from loveletter.text.words import Words

from ..device import Device
from ..effects import Effects, ReportProgress, Run, RunWithProgress, Step
from ..navigation import CloseSheet, Message, OpenSheet
from ..requests import AskToPersist, ProposeMatch
from . import actions as do
from . import files
from .state import Pending


def update(
    state: Pending | None, action: do.ImportAction, evening: Evening, device: Device, rng: Random, say: Words
) -> Step[Pending | None]:
    match action:
        case do.ImportFile():
            return None, [RunWithProgress("import.busy", partial(_read, evening, device, say))]
        case do.AskWhoIsWho(pending):
            return pending, [OpenSheet(do.WhoIsWhoSheet()) if pending.doubts else do.AcceptImport()]
        case do.AnswerWho(stranger, answer):
            answered = state and state._replace(answers=answering(state.answers, stranger, answer))
            return answered, [CloseSheet(do.WhoIsThis)]
        case do.AcceptImport():
            return None, [
                CloseSheet(do.WhoIsWhoSheet),
                Run(_store(state, evening, rng, say)),
            ] if state else []
        case _:
            assert_never(action)


async def _read(evening: Evening, device: Device, say: Words, progress: ReportProgress) -> Effects:
    if (data := await device.open_file(files.LIMIT)) is None:
        return []
    try:
        parcel = await files.read_parcel(data, evening.reader, progress)
    except LoveLetterError as error:
        return [_failed(error, say)]
    people = await files.who_is_who(parcel, evening)
    return [do.AskWhoIsWho(Pending(parcel, people.doubts, people.guesses))]


async def _store(pending: Pending, evening: Evening, rng: Random, say: Words) -> Effects:
    try:
        outcome = await files.unpack(pending.parcel, pending.answers, evening, rng)
    except LoveLetterError as error:
        return [_failed(error, say)]
    if isinstance(outcome, SavedMatch):
        return [ProposeMatch(outcome)]
    await evening.read_history()
    has_letters = bool(pending.parcel.players.letters)
    return [OpenSheet(Message(say("history"), _report(outcome, has_letters, say))), AskToPersist()]


def _failed(error: LoveLetterError, say: Words) -> OpenSheet:
    return OpenSheet(Message(say("import.failed"), say("import.failed.body", why=_explained(error, say))))


def _explained(error: LoveLetterError, say: Words) -> str:
    causes = (error, error.__cause__) if error.cause == "not_a_match" else (error,)
    return "\n".join(describe(cause, say) for cause in causes if isinstance(cause, LoveLetterError))


def _report(outcome: files.Imported, has_letters: bool, say: Words) -> str:
    lines: list[str] = [
        say(
            "import.counts" if outcome.present or outcome.refused else "import.added",
            new=outcome.new,
            present=outcome.present,
            refused=outcome.refused,
        )
    ]
    if has_letters:
        lines.append(say("import.letters"))
    if outcome.problem:
        lines.append(_explained(outcome.problem, say))
    if outcome.full:
        lines.append(say("storage.refused"))
    elif outcome.stopped:
        lines.append(say("import.stopped"))
    return "\n".join(lines)
