"""What both commands do around their work: parse, run, and turn a mistake into a message."""

import argparse
import io
import logging
import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext
from typing import Any

from summarizer import SummarizerError, __version__

OK, SOME_FAILED, WRONG_CALL, INTERRUPTED = 0, 1, 2, 130


def run(program: str, about: str, modules: Sequence[Any], arguments: Sequence[str] | None) -> int:
    """Each module has `add_commands`, and each command sets `run` to its function."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # A redirected stream may default to ASCII.
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    parser = argparse.ArgumentParser(prog=program, description=about)
    parser.add_argument("--version", action="version", version=f"{program} {__version__}")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for module in modules:
        module.add_commands(commands)
    options = parser.parse_args(arguments)
    try:
        with _without_logs() if getattr(options, "scheduler", None) else nullcontext():
            status: int = options.run(options)
        sys.stdout.flush()
    except BrokenPipeError:  # The reader, such as `head`, has had enough.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return OK
    except (SummarizerError, OSError) as error:
        say(f"{program}: error: {error}")
        return WRONG_CALL
    except KeyboardInterrupt:
        say(f"{program}: interrupted")
        return INTERRUPTED
    return status


@contextmanager
def _without_logs() -> Iterator[None]:
    """Dask logs tracebacks of a fault that it also raises, and that we then put in a sentence."""
    logging.disable(logging.ERROR)
    try:
        yield
    finally:
        logging.disable(logging.NOTSET)


def add_command(commands: Any, name: str, about: str, function: Any) -> argparse.ArgumentParser:
    parser: argparse.ArgumentParser = commands.add_parser(name, help=about, description=about)
    parser.set_defaults(run=function)
    return parser


def say(message: str) -> None:
    print(message, file=sys.stderr)
