from typing import NamedTuple

from ..requests import Acknowledgement


class Notices(NamedTuple):
    acknowledgement: Acknowledgement | None = None
    retries: int = 0
    """How often the storage has been tried again since it last took everything."""
    may_be_evicted: bool = False
    """The browser has refused to promise that the storage will last."""
