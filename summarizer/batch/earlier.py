"""Find the rows of an earlier run by their keys. Only a small index of them is in memory."""

import io
import json
from array import array
from collections.abc import Iterator
from itertools import takewhile
from pathlib import Path
from typing import IO, Any

import numpy as np

from summarizer.batch.job import NO_KEY
from summarizer.batch.journal import Entry
from summarizer.batch.rows import FINDINGS


class EarlierRows:
    """An error is never reused: its cause, such as a missing extra, may have gone."""

    def __init__(self, journal: Path | None) -> None:
        self._file: IO[bytes] = journal.open("rb") if journal else io.BytesIO()
        self._starts: dict[bytes, int] = {}  # Of each input file's rows.
        prefixes, offsets, spoiled = array("q"), array("q"), {NO_KEY}
        offset = len(self._file.readline())
        for raw in self._file:
            entry = Entry.parse(raw)
            self._starts.setdefault(entry.file_key, offset)
            if entry.line.failed:
                spoiled.add(entry.file_key)
            else:
                prefixes.append(_prefix(entry.record_key))
                offsets.append(offset)
            offset += len(raw)
        for key in spoiled:
            self._starts.pop(key, None)
        order = np.argsort(prefixes)
        self._prefixes, self._offsets = np.asarray(prefixes)[order], np.asarray(offsets)[order]

    def has_file(self, key: bytes) -> bool:
        return key in self._starts

    def of_file(self, key: bytes) -> Iterator[Entry]:
        """Every row of an unchanged file, which then need not be parsed."""
        self._file.seek(self._starts[key])
        return takewhile(lambda entry: entry.file_key == key, map(Entry.parse, self._file))

    def findings(self, key: bytes) -> dict[str, Any] | None:
        """What was found in a record with the same text and title."""
        if not len(self._prefixes):
            return None
        prefix = _prefix(key)
        place = self._prefixes.searchsorted(prefix)
        if place == len(self._prefixes) or self._prefixes.item(place) != prefix:
            return None
        self._file.seek(self._offsets.item(place))
        if (entry := Entry.parse(self._file.readline())).record_key != key:
            return None
        row = json.loads(entry.line.json.decode())
        return {name: row[name] for name in FINDINGS if name in row}

    def close(self) -> None:
        self._file.close()


def _prefix(key: bytes) -> int:
    return int(key[:15], 16)
