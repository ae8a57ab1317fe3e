from ..data import Action, Deliberate, Sheet
from ..requests import NameAccepted, NameRefused, NeedsName


class NameSheet(Sheet):
    lasts = True
    request: NeedsName
    """Its name is the one that the field begins with."""


class TypeName(Action):
    typed: str


class GiveName(Deliberate):
    name: str | None = None
    """None for what was typed."""


NamesAction = TypeName | GiveName | NameAccepted | NameRefused
