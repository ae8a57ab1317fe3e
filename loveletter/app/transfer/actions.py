from ..data import Action, Deliberate, Sheet, Spaced
from .state import Pending


class ShareSheet(Sheet):
    taking: bool = False
    """The screen is to take the picture, and dispatch it."""


class Invitation(Sheet):
    copied: bool = False


class WhoIsWhoSheet(Sheet):
    lasts = True


class WhoIsThis(Sheet):
    stranger: str
    """Their id in the file."""


class AskWhoIsWho(Action):
    pending: Pending


class AnswerWho(Deliberate):
    stranger: str
    answer: str


class AcceptImport(Deliberate): ...


class ImportFile(Spaced): ...


class ExportMatch(Spaced):
    warned: bool = False


class ExportHistory(Spaced): ...


class HistoryExported(Action): ...


class ExportWaiting(Spaced):
    """Export the won matches that the storage has refused."""


class ExportKept(Spaced):
    number: int = -1


class TakePicture(Spaced): ...


class SharePicture(Action):
    png: bytes


class ShareLink(Spaced): ...


class LinkCopied(Action): ...


ExportAction = ExportMatch | ExportHistory | HistoryExported | ExportWaiting | ExportKept
ImportAction = ImportFile | AskWhoIsWho | AnswerWho | AcceptImport
TransferAction = ExportAction | TakePicture | SharePicture | ShareLink | LinkCopied
