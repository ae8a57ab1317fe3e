"""The base of actions, sheets and screens."""

from dataclasses import dataclass
from typing import dataclass_transform


@dataclass_transform(frozen_default=True)
class Data:
    """Each subclass is a frozen dataclass. Unlike named tuples, two of different kinds are never equal."""

    def __init_subclass__(cls) -> None:
        dataclass(frozen=True)(cls)
