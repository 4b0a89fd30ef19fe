"""What training accepts from Python: paths, or the articles themselves."""

import os
import random
import re
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from typing import Any

from summarizer.errors import check_count
from summarizer.readers import Reading, expand, read_records
from summarizer.records import Record, records_of

Inputs = str | os.PathLike[str] | Iterable[Any]

# A mistyped path should be reported as missing, not trained on as a very short article.
_PATH_LIKE = re.compile(r"[^\s。，]{0,250}(?:\.[A-Za-z][a-z\d]{1,6}|[/\\][\w*-]*)")


def training_records(inputs: Inputs, reading: Reading | None) -> Iterator[Record]:
    """The first item tells whether an iterable holds paths or articles."""
    reading = reading or Reading()
    if isinstance(inputs, str | os.PathLike):
        return read_records(expand([inputs], reading.notify), reading)
    if (
        isinstance(inputs, Iterable)
        and not hasattr(inputs, "description")
        and not hasattr(inputs, "keys")
    ):
        rest = iter(inputs)
        first = list(islice(rest, 1))
        inputs = chain(first, rest)
        if first and _is_path(first[0]):
            return read_records(expand(inputs, reading.notify), reading)
    return records_of(inputs, reading.columns)


def sampled(records: Iterable[Record], size: int, seed: int) -> Iterator[Record]:
    """A uniform sample, by reservoir: the start of an archive is its oldest part."""
    check_count("sample", size)
    generator = random.Random(seed)
    chosen: list[Record] = []
    for seen, record in enumerate(records):
        if seen < size:
            chosen.append(record)
        elif (slot := generator.randrange(seen + 1)) < size:
            chosen[slot] = record
    return iter(chosen)


def _is_path(item: object) -> bool:
    if isinstance(item, str):
        return os.path.exists(item) or bool(_PATH_LIKE.fullmatch(item))  # noqa: PTH110
    return isinstance(item, os.PathLike)
