"""The QR code by which a friend gets the app."""

from functools import lru_cache


@lru_cache(maxsize=1)
def qr_rows(address: str) -> tuple[tuple[bool, ...], ...]:
    """A square, True where it is dark. A camera needs a light margin of four squares around it."""
    import segno  # not before it is needed, as it would slow every start

    code = segno.make_qr(address, error="m", encoding="utf-8")
    return tuple(tuple(map(bool, row)) for row in code.matrix)
