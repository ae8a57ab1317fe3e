"""The `loveletter` command. Each subcommand is a module with `configure(parser)` and `run(arguments)`."""

import argparse
import importlib
import sys
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from .streams import drop_unwritable, prepare_streams

__all__ = ["main"]

_COMMANDS = {
    "play": "serve the game on this computer and open it",
    "build": "build the web app or the Android app",
    "replay": "check and tell recorded rounds",
    "arena": "play bots against each other",
    "suggest": "print the move that a bot would make next",
    "puzzle": "tell a day's three puzzles",
}
_INTERRUPTED = 130
"""The status that shells give to Ctrl+C."""


class _Parser(argparse.ArgumentParser):
    def print_help(self, file: Any = None) -> None:
        print(self.format_help(), end="", file=file)  # argparse's own would hide a failure to write


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    try:
        prepare_streams()
        arguments = _parser(words).parse_args(words)
        return int(arguments.run(arguments))
    except KeyboardInterrupt:
        return _INTERRUPTED
    except OSError as error:
        if not isinstance(error, BrokenPipeError):  # as in `| head`, whose reader wants no more
            _report(error)
        return 1
    finally:
        drop_unwritable()


def _parser(words: Sequence[str]) -> argparse.ArgumentParser:
    parser = _Parser(prog="loveletter", description="Love Letter (情書), unofficial.")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for name, summary in _COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=summary)
        if words and words[0] == name:  # so that `replay` does not wait for the builder's imports
            module = importlib.import_module(f"{__name__}.{name}")
            module.configure(command)
            command.set_defaults(run=module.run)
    return parser


def _report(error: OSError) -> None:
    where = f": {str(error.filename)!r}" if error.filename else ""
    with suppress(OSError):  # standard error may be on the same full disk
        print(f"loveletter: {error.strerror or error}{where}", file=sys.stderr)
