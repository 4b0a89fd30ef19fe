"""The `summarizer` command, with endpoints that misbehave on any machine, however fast."""

import ctypes
import os
import sys
import time
from pathlib import Path

from summarizer.cli import main
from summarizer.service.routes import ROUTES, Route
from summarizer.service.schemas import Problem, Text


def spin(summarizer, request):
    """Writes its process's id to the file in `title`, and works for the seconds in `text`."""
    with Path(request.title).open("a") as file:
        print(os.getpid(), file=file)
    deadline = time.monotonic() + float(request.text)
    while time.monotonic() < deadline:
        pass
    return {}


def stick(summarizer, request):
    """A compiled call that holds the interpreter's lock."""
    ctypes.PyDLL(None).sleep(600)


def fail(summarizer, request):
    raise KeyError(request.text)


for answer in (spin, stick, fail):
    ROUTES[f"/{answer.__name__}"] = Route("", answer, Text, Problem)

if __name__ == "__main__":
    sys.exit(main())
