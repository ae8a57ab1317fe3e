"""Sets of seats as the bits of an integer, since Hard copies and tests them thousands of times a move."""

from collections.abc import Iterable
from functools import cache


def bits(seats: Iterable[int]) -> int:
    return sum(1 << seat for seat in seats)


@cache
def seats_in(bitset: int) -> tuple[int, ...]:
    return tuple(seat for seat in range(bitset.bit_length()) if bitset >> seat & 1)
