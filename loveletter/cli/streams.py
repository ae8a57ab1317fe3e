"""The standard streams, which may be closed, full or in a narrow encoding."""

import errno
import io
import os
import sys


class _ClosedInput(io.RawIOBase):
    def readable(self) -> bool:
        return True

    def readinto(self, buffer: object) -> int:
        raise OSError(errno.EBADF, "standard input is closed")


def prepare_streams() -> None:
    """Raises OSError if the output is closed. Python leaves a closed stream as None."""
    if sys.stdin is None:  # an error only for a command that reads it
        sys.stdin = io.TextIOWrapper(io.BufferedReader(_ClosedInput()), encoding="utf-8")
    if sys.stderr is None:  # `print` would take None for standard output
        sys.stderr = io.StringIO()
    if sys.stdout is None:
        raise OSError(errno.EBADF, "standard output is closed")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # A Windows pipe is not UTF-8 by itself. By the line, a full disk fails a `print`, not the exit.
            stream.reconfigure(encoding="utf-8", errors="backslashreplace", line_buffering=True)


def drop_unwritable() -> None:
    """Throw away what could not be written, or Python would fail again when it flushes at exit."""
    for stream in filter(None, (sys.stdout, sys.stderr)):
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
