from collections.abc import Mapping
from typing import NamedTuple

from loveletter.engine import Malformed

from ..requests import NeedsName


class TypedName(NamedTuple):
    typed: str
    problem: Malformed | None = None


TypedNames = Mapping[NeedsName, TypedName]
"""What was typed is kept when its sheet closes, so that Back loses nothing."""


def typed_for(state: TypedNames, request: NeedsName) -> TypedName:
    return state.get(request, TypedName(request.name))
