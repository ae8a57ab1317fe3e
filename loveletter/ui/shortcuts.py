"""The one place that reaches into Flet, which is why Flet's version is pinned exactly.

To find the controls that a change adds or removes, Flet visits all fifty or so fields of every control.
That was half of a touch's time in Python. Here it is shown only the fields that can hold a control, or that
have changed. `tests/ui/test_shortcuts.py` checks that the client is sent the very same bytes.
"""

import dataclasses
from types import SimpleNamespace
from typing import Any

from flet.controls import object_patch


def take_shortcuts() -> None:
    object_patch.dataclasses = SimpleNamespace(  # type: ignore[attr-defined, assignment]
        is_dataclass=_is_dataclass, fields=_fields_that_matter
    )


def _is_dataclass(value: object) -> bool:
    return hasattr(value, "__dataclass_fields__")


def _fields_that_matter(item: Any) -> list[dataclasses.Field[Any]]:
    if not hasattr(item, "_values") or not hasattr(item, "_structural_fields"):
        return list(dataclasses.fields(item))
    holders = [name for name, value in item._values.items() if not isinstance(value, str | int | float)]
    fields = item.__dataclass_fields__
    return [fields[name] for name in dict.fromkeys([*holders, *item._structural_fields, *item._dirty])]
