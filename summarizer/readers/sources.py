"""Where input comes from: find the files, and open each as bytes."""

import bz2
import codecs
import glob
import gzip
import os
import shutil
import sys
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import IO, Any

from summarizer.errors import InputError, InvalidValue
from summarizer.records import Columns

STDIN = "-"

_COMPRESSIONS: dict[str, Any] = {".gz": gzip.open, ".bz2": bz2.open}
_SYSTEM_FILES = (".", "~$", "__MACOSX", "Thumbs.db", "desktop.ini")


@dataclass(frozen=True)
class Reading:
    """How to read. The defaults follow each file's name and content."""

    format: str | None = None
    encoding: str | None = None
    columns: Columns = field(default_factory=Columns)

    def __post_init__(self) -> None:
        try:
            b"\0\0\0\0".decode(codecs.lookup(self.encoding or "utf-8").name)
        except LookupError:
            raise InvalidValue(
                f"unknown encoding {self.encoding!r}; try utf-8 or gb18030"
            ) from None


def is_url(source: str) -> bool:
    return source.lower().startswith(("http://", "https://"))


def expand(inputs: Iterable[str | os.PathLike[str]]) -> list[str]:
    """The files that folders and globs stand for, in an order that repeats."""
    sources: list[str] = []
    for name in [os.fspath(item) for item in inputs]:
        if name == STDIN or is_url(name):
            sources.append(name)
            continue
        paths = [name] if os.path.exists(name) else sorted(glob.glob(name, recursive=True))  # noqa: PTH110, PTH207
        if not paths:
            raise InputError(f"no such file or folder: {name[:200]}")
        if not (files := [file for path in paths for file in _files(path)]):
            raise InputError(f"{name} holds no files")
        sources += files
    return list(dict.fromkeys(sources))


def check_not_input(output: Path, sources: Iterable[str]) -> None:
    if output.is_dir():
        raise InvalidValue(f"the output {output} is a folder")
    if output.exists() and any(Path(name).exists() and output.samefile(name) for name in sources):
        raise InvalidValue(f"the output {output} is also an input; choose another name")


def suffix(source: str) -> str:
    """The ending that names the format, behind any compression."""
    path = Path(source.lower())
    return (path.with_suffix("") if path.suffix in _COMPRESSIONS else path).suffix


@contextmanager
def open_bytes(source: str) -> Iterator[IO[bytes]]:
    """A stream that can be rewound, as finding the encoding and the header needs."""
    with ExitStack() as stack:
        stream = (
            sys.stdin.buffer if source == STDIN else stack.enter_context(Path(source).open("rb"))
        )
        if source == STDIN or not stream.seekable():
            copy = stack.enter_context(tempfile.SpooledTemporaryFile(16 << 20))
            shutil.copyfileobj(stream, copy)
            copy.seek(0)
            stream = copy._file
        if decompress := _COMPRESSIONS.get(Path(source).suffix.lower()):
            stream = stack.enter_context(decompress(stream))
        yield stream


def _files(path: str) -> Iterator[str]:
    if not Path(path).is_dir():
        yield path
        return

    def refuse(error: OSError) -> None:
        raise InputError(f"cannot read {error.filename}: {error.strerror}")

    visited = set()
    for folder, folders, files in os.walk(path, onerror=refuse, followlinks=True):
        if (real := Path(folder).resolve()) in visited:
            folders.clear()
            continue
        visited.add(real)
        folders[:] = sorted(name for name in folders if not name.startswith(_SYSTEM_FILES))
        yield from (str(Path(folder, n)) for n in sorted(files) if not n.startswith(_SYSTEM_FILES))
