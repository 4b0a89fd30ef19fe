"""JSON Lines and JSON."""

import json
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import IO, Any

from summarizer._util.decoding import UNDECODABLE, UNDECODABLE_CAUSE, open_text
from summarizer.errors import InputError
from summarizer.readers.sources import OVERLONG, OVERLONG_CAUSE, Reading, lines_of, whole
from summarizer.records import Columns, Record

_decode = json.JSONDecoder(strict=False).decode  # People paste tabs into strings.

_LONGEST_DOCUMENT = 200_000_000
_DEEPEST = 6
# Beside one of these, an object's own `content` is an API's message, not an article.
_ENVELOPES = frozenset(
    "articles data docs entries items list news records result results rows".split()
)

Found = tuple[tuple[str, ...], list[Any]]  # The keys that lead to some articles, and those.


def read_json_lines(name: str, stream: IO[bytes], reading: Reading) -> Iterator[Record]:
    text = open_text(stream, reading.encoding)
    lines = lines_of(text)
    first = next(lines, "")
    if first.strip() in ("[", "[{") or (first[:1] == "[" and first.rstrip().endswith(("]", ","))):
        return _document(name, first + _rest(text), reading)  # One array, misnamed.
    return _lines(name, chain([first], lines), reading.columns)


def read_json(name: str, stream: IO[bytes], reading: Reading) -> Iterator[Record]:
    return _document(name, _rest(open_text(stream, reading.encoding)), reading)


def _rest(text: IO[str]) -> str:
    return whole(text, _LONGEST_DOCUMENT, "; use JSON Lines, with --format jsonl")


def _document(name: str, text: str, reading: Reading) -> Iterator[Record]:
    try:
        value = _decode(text)
    except (ValueError, RecursionError) as error:
        if getattr(error, "msg", "") == "Extra data":  # JSON Lines, as many tools name it.
            return _lines(name, text.split("\n"), reading.columns)
        cause = f"not valid JSON: {error}" if text.strip() else "it is empty"
        raise InputError(UNDECODABLE_CAUSE if UNDECODABLE in text else cause) from error
    return _items(name, value, reading)


def _lines(name: str, lines: Iterable[str], columns: Columns) -> Iterator[Record]:
    for number, line in enumerate(lines, 1):
        if not line or line.isspace():
            continue
        where = f"{name}:{number}"
        try:
            value = _decode(line.lstrip("\ufeff"))  # Joined files keep each one's mark.
        except (ValueError, RecursionError) as error:
            cause = f"not valid JSON: {getattr(error, 'msg', error)}"
            cause = OVERLONG_CAUSE if line == OVERLONG else cause
            yield Record(where, where, error=UNDECODABLE_CAUSE if UNDECODABLE in line else cause)
        else:
            yield columns.record(where, value)


def _items(name: str, value: Any, reading: Reading) -> Iterator[Record]:
    if isinstance(value, dict):
        value = _unwrapped(name, value, reading)
    if isinstance(value, list):
        for number, item in enumerate(value, 1):
            yield reading.columns.record(f"{name}:item {number}", item)
    else:
        yield reading.columns.record(name, value)


def _unwrapped(name: str, value: dict[str, Any], reading: Reading) -> Any:
    """The articles inside an object such as {"total": 2, "data": [...]}, or else the object."""
    found = list(_inside(value, reading.columns))
    if _is_article(value, reading.columns):
        wrapped = [items for path, items in found if path[0].lower() in _ENVELOPES]
        if wrapped:
            reading.notify(f"{name}: read the records inside the outer object, not its own text")
            return list(chain(*wrapped))
        if found:
            keys = ", ".join(dict.fromkeys(repr(path[0]) for path, _ in found))
            reading.notify(f"{name}: read as one article, without the records under {keys}")
        return value
    if found:
        return [item for _, items in found for item in items]
    # Strings, or objects whose errors will list their fields.
    lists = list(_lists(value))
    return lists[0] if len(lists) == 1 else value


def _inside(value: dict[str, Any], columns: Columns, path: tuple[str, ...] = ()) -> Iterator[Found]:
    for key, item in value.items():
        if isinstance(item, list):
            is_strings = key.lower() in _ENVELOPES and item and isinstance(item[0], str)
            if is_strings or any(_is_article(element, columns) for element in item):
                yield (*path, key), item
        elif isinstance(item, dict) and len(path) < _DEEPEST:
            deeper = list(_inside(item, columns, (*path, key)))
            is_envelope = any(keys[len(path) + 1].lower() in _ENVELOPES for keys, _ in deeper)
            if _is_article(item, columns) and not is_envelope:
                yield (*path, key), [item]
            else:
                yield from deeper


def _lists(value: dict[str, Any], depth: int = 0) -> Iterator[list[Any]]:
    for item in value.values():
        if isinstance(item, list):
            yield item
        elif isinstance(item, dict) and depth < _DEEPEST:
            yield from _lists(item, depth + 1)


def _is_article(value: Any, columns: Columns) -> bool:
    return isinstance(value, dict) and any(
        isinstance(value[name], str) for name in columns.matches("text", value)
    )
