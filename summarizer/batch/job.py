"""What decides a batch's rows, as digests that a later run can compare with its own."""

import hashlib
import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from summarizer.batch.rows import Rows
from summarizer.readers import STDIN, Reading
from summarizer.records import Record

Job = dict[str, Any]

KEY_LENGTH = 32
NO_KEY = b"0" * KEY_LENGTH


def describe(file_keys: Sequence[bytes], rows: Rows, reading: Reading) -> Job:
    from summarizer import __version__

    return {
        "input": None if NO_KEY in file_keys else _key(b"".join(file_keys)).decode(),
        "model": rows.summarizer.signature(),
        "options": repr((rows.options, rows.keywords, rows.keep, reading)),
        "release": __version__,
    }


def changes(earlier: Job, job: Job) -> list[str]:
    return [part for part in job if earlier.get(part) != job[part]]


def record_key(record: Record) -> bytes:
    """Not by its id, which may be a line number that each new record above it shifts."""
    title = record.title or ""
    return _key(f"{len(title)} {title}{record.text}".encode("utf-16-le", "surrogatepass"))


def file_key(source: str) -> bytes:
    """`NO_KEY` for standard input, a pipe or a URL, which can be read only once."""
    if source == STDIN or not (os.path.isfile(source) or _is_broken_link(source)):  # noqa: PTH113
        return NO_KEY
    return _key(os.fsencode(source) + b"\0" + file_digest(source).encode())


def file_digest(path: str | Path) -> str:
    """Empty if it cannot be read."""
    digest = hashlib.sha256()
    try:
        with open(path, "rb", buffering=0) as file:  # noqa: PTH123
            while block := file.read(1 << 16):
                digest.update(block)
    except OSError:
        return ""
    return digest.hexdigest()


def _is_broken_link(source: str) -> bool:
    return Path(source).is_symlink() and not Path(source).exists()


def _key(data: bytes) -> bytes:
    return hashlib.sha256(data).hexdigest()[:KEY_LENGTH].encode()
