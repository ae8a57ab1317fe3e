"""The one place that reaches into Flet, which is why Flet's version is pinned exactly.

Most of a touch's time in Python went on two things. To find the controls that a change adds or removes, Flet
visits all fifty or so fields of each; here it is shown only those that can hold a control or have changed.
And in the browser msgpack is pure Python, and packs the same few words again and again; here they are cached.
A debugging line for every value, and in the browser the checking of properties, are left out.
`tests/platform/test_flet_patches.py` checks that the client is sent the very same bytes.
"""

import dataclasses
import sys
from collections.abc import Callable
from enum import Enum
from functools import lru_cache
from types import ModuleType, SimpleNamespace
from typing import Any

import msgpack
from flet.controls import base_control, object_patch
from flet.controls.control_event import get_event_field_type

_PLAIN = frozenset({str, int, float, bool, type(None)})
_EVENT_TYPES: dict[tuple[type, str], Any] = {}


def patch_flet() -> None:
    """Raises AttributeError if Flet no longer has something that is replaced here."""
    quick_dataclasses = SimpleNamespace(is_dataclass=_is_dataclass, fields=_fields_that_matter)
    _replace(object_patch, "dataclasses", quick_dataclasses)
    _replace(object_patch, "logger", SimpleNamespace(debug=_nothing))
    _replace(base_control, "get_event_field_type", _event_type)
    if sys.platform == "emscripten":
        from flet.messaging import pyodide_connection

        _replace(base_control, "validate", _nothing)  # the tests draw every screen with it
        _replace(pyodide_connection, "msgpack", SimpleNamespace(packb=packb, unpackb=msgpack.unpackb))


def _replace(module: ModuleType, name: str, replacement: object) -> None:
    """A plain assignment would go on succeeding, to no effect, after Flet had renamed its target."""
    if not hasattr(module, name):
        raise AttributeError(f"{module.__name__} has no {name} to patch")
    setattr(module, name, replacement)


def _nothing(*_: object, **__: object) -> None:
    pass


def _event_type(control: Any, field_name: str) -> Any:
    """Flet works this out from the class's annotations, anew for every event."""
    if (key := (type(control), field_name)) not in _EVENT_TYPES:
        _EVENT_TYPES[key] = get_event_field_type(control, field_name)
    return _EVENT_TYPES[key]


def packb(message: object, default: Callable[[Any], Any]) -> bytes:
    parts: list[bytes] = []

    def pack(value: Any) -> None:
        kind = type(value)
        if kind in _PLAIN and (value or kind is not float):  # a cache takes -0.0 for 0.0
            parts.append(_packed(value))
        elif kind is dict:
            parts.append(_header(dict, len(value)))
            for key, item in value.items():
                pack(key)
                pack(item)
        elif kind is list:
            parts.append(_header(list, len(value)))
            for item in value:
                pack(item)
        elif _is_dataclass(value) or isinstance(value, Enum):
            pack(default(value))
        else:
            parts.append(msgpack.packb(value, default=default))

    pack(message)
    return b"".join(parts)


@lru_cache(maxsize=2048, typed=True)
def _packed(value: object) -> bytes:
    return bytes(msgpack.packb(value))


@lru_cache(maxsize=128)
def _header(kind: type, length: int) -> bytes:
    packer = msgpack.Packer()
    return bytes(packer.pack_map_header(length) if kind is dict else packer.pack_array_header(length))


def _is_dataclass(value: object) -> bool:
    return hasattr(value, "__dataclass_fields__")


def _fields_that_matter(item: Any) -> list[dataclasses.Field[Any]]:
    if not hasattr(item, "_values") or not hasattr(item, "_structural_fields"):
        return list(dataclasses.fields(item))
    holders = [name for name, value in item._values.items() if not isinstance(value, str | int | float)]
    holders += [name for name in item._structural_fields if type(getattr(item, name, None)) not in _PLAIN]
    fields = item.__dataclass_fields__
    return [fields[name] for name in dict.fromkeys([*holders, *item._dirty, *getattr(item, "__changes", ())])]
