"""After a round or a match."""

from loveletter.table.history.summary import Summary

from ..data import Data
from ..guard import Deliberate, Spaced

# The history and its standings: ranking.py


class OpenHistory(Data): ...


class ShowStandings(Data):
    against_bots: bool
    group: int = 0


class ShowMore(Data): ...


class OpenPage(Data):
    player: str


class ClearHistory(Data): ...


Ranking = OpenHistory | ShowStandings | ShowMore | OpenPage | ClearHistory


# The review: reviewing.py


class OpenReview(Data):
    summary: Summary | None = None
    """None for the match on the table."""


class ReviewSeat(Data):
    seat: int


class ShowMoment(Data):
    at: int


class StepReview(Data):
    round: int
    step: int


class TryAgain(Deliberate):
    round: int
    step: int


Reviewing = OpenReview | ReviewSeat | ShowMoment | StepReview | TryAgain


# What enters and leaves the device: files.py


class OpenSettings(Data):
    """It lists the saves that were kept aside, which must be read first."""


class OpenUnsaved(Data): ...


class ImportFile(Spaced): ...


class ExportMatch(Spaced):
    warned: bool = False


class ExportHistory(Spaced): ...


class ExportWaiting(Spaced):
    """The won matches that the storage has refused."""


class ExportKept(Spaced):
    number: int = -1


class TakePicture(Spaced): ...


class SharePicture(Data):
    png: bytes


class ShareLink(Spaced): ...


Filing = (
    OpenSettings
    | OpenUnsaved
    | ImportFile
    | ExportMatch
    | ExportHistory
    | ExportWaiting
    | ExportKept
    | TakePicture
    | SharePicture
    | ShareLink
)
