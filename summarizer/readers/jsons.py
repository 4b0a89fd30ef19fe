"""JSON Lines and JSON."""

import json
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import IO, Any

from summarizer._util.decoding import UNDECODABLE, UNDECODABLE_CAUSE, open_text
from summarizer.errors import InputError
from summarizer.readers.sources import Reading
from summarizer.records import Columns, Record

_decode = json.JSONDecoder(strict=False).decode  # People paste tabs into strings.


def read_json_lines(name: str, stream: IO[bytes], reading: Reading) -> Iterator[Record]:
    text = open_text(stream, reading.encoding)
    first = text.readline()
    if first.strip() in ("[", "[{") or (first[:1] == "[" and first.rstrip().endswith(("]", ","))):
        return _document(name, first + text.read(), reading.columns)  # One array, misnamed.
    return _lines(name, chain([first], text), reading.columns)


def read_json(name: str, stream: IO[bytes], reading: Reading) -> Iterator[Record]:
    return _document(name, open_text(stream, reading.encoding).read(), reading.columns)


def _document(name: str, text: str, columns: Columns) -> Iterator[Record]:
    try:
        value = _decode(text)
    except (ValueError, RecursionError) as error:
        if getattr(error, "msg", "") == "Extra data":  # JSON Lines, as many tools name it.
            return _lines(name, text.split("\n"), columns)
        raise InputError(f"not valid JSON: {error}") from error
    return _items(name, value, columns)


def _lines(name: str, lines: Iterable[str], columns: Columns) -> Iterator[Record]:
    for number, line in enumerate(lines, 1):
        if not line or line.isspace():
            continue
        where = f"{name}:{number}"
        try:
            value = _decode(line.lstrip("\ufeff"))  # Joined files keep each one's mark.
        except (ValueError, RecursionError) as error:
            cause = f"not valid JSON: {getattr(error, 'msg', error)}"
            yield Record(where, where, error=UNDECODABLE_CAUSE if UNDECODABLE in line else cause)
        else:
            yield columns.record(where, value)


def _items(name: str, value: Any, columns: Columns) -> Iterator[Record]:
    if isinstance(value, dict) and not columns.has("text", value):
        lists = [item for item in value.values() if isinstance(item, list)]
        value = lists[0] if len(lists) == 1 else value  # Such as {"total": 2, "data": [...]}.
    if isinstance(value, list):
        for number, item in enumerate(value, 1):
            yield columns.record(f"{name}:item {number}", item)
    else:
        yield columns.record(name, value)
