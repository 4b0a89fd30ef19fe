"""The files that folders and globs stand for."""

import glob
import os
from collections.abc import Iterable, Iterator
from pathlib import Path

from summarizer.errors import InputError, InvalidValue
from summarizer.readers.formats import BY_SUFFIX
from summarizer.readers.sources import STDIN, Notify, ignore, is_url, suffix

_SYSTEM_FILES = ("._", "~$", "__MACOSX", "Thumbs.db", "desktop.ini")


def expand(inputs: Iterable[str | os.PathLike[str]], notify: Notify = ignore) -> list[str]:
    """In an order that repeats. `notify` is told of hidden files that may hold articles."""
    sources: list[str] = []
    for name in [os.fspath(item) for item in inputs]:
        if name == STDIN or is_url(name):
            sources.append(name)
            continue
        paths = [name] if os.path.exists(name) else sorted(glob.glob(name, recursive=True))  # noqa: PTH110, PTH207
        if not paths:
            raise InputError(f"no such file or folder: {name[:200]}")
        if not (files := [file for path in paths for file in _files(path, notify)]):
            raise InputError(f"{name} holds no files")
        sources += files
    return list(dict.fromkeys(sources))


def check_not_input(output: Path, sources: Iterable[str]) -> None:
    if output.is_dir():
        raise InvalidValue(f"the output {output} is a folder")
    if output.exists() and any(Path(name).exists() and output.samefile(name) for name in sources):
        raise InvalidValue(f"the output {output} is also an input; choose another name")


def _files(path: str, notify: Notify) -> Iterator[str]:
    if not Path(path).is_dir():
        yield path
        return

    def refuse(error: OSError) -> None:
        raise InputError(f"cannot read {error.filename}: {error.strerror}")

    def visible(folder: str, names: list[str]) -> Iterator[str]:
        for name in sorted(name for name in names if not name.startswith(_SYSTEM_FILES)):
            if not name.startswith("."):
                yield name
            elif (hidden := Path(folder, name)).is_dir() or _may_hold_articles(name):
                notify(f"{hidden}: skipped, as it is hidden; to read it, name it as an input")

    visited = set()
    for folder, folders, files in os.walk(path, onerror=refuse, followlinks=True):
        if (real := Path(folder).resolve()) in visited:
            folders.clear()
            continue
        visited.add(real)
        folders[:] = list(visible(folder, folders))
        yield from (str(Path(folder, name)) for name in visible(folder, files))


def _may_hold_articles(name: str) -> bool:
    """Unlike .DS_Store, an editor's backup or a batch's journal."""
    return suffix(name) in BY_SUFFIX and bool(suffix(name) or not name.isascii())
