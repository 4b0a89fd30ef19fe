"""Find a table's header among its first rows, and make records of the rows below it."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import chain, islice
from typing import Any

from summarizer._util.decoding import UNDECODABLE, UNDECODABLE_CAUSE
from summarizer.errors import InputError
from summarizer.readers.sources import OVERLONG, OVERLONG_CAUSE
from summarizer.records import Columns, Record, no_column

Row = tuple[int, list[Any]]  # Its line, and its cells.

HEADER_WITHIN = 30  # Rows; a title and notes may come first.
_ARTICLE = re.compile(r"[。！？]|.{10}", re.DOTALL)


class NoHeader(InputError):
    pass


def table_records(name: str, rows: Iterator[Row], columns: Columns) -> Iterator[Record]:
    rows = (row for row in rows if any(str(cell).strip() for cell in row[1]))
    top = list(islice(rows, HEADER_WITHIN))
    names = [[str(cell).strip() for cell in cells] for _, cells in top]
    if (place := find_header(names, columns)) is None:
        raise NoHeader(_why_no_header(names))
    header = checked_header(names[place], columns)
    for number, cells in chain(top[place + 1 :], rows):
        where = f"{name}:{number}"
        if cells == [OVERLONG]:
            yield Record(where, where, error=OVERLONG_CAUSE)
        elif any(cells[len(header) :]):
            cause = (
                f"the row has {len(cells)} cells and the header {len(header)}; is a quote missing?"
            )
            yield Record(where, where, error=cause)
        elif not _repeats(cells, names[place]):
            padding = [None] * (len(header) - len(cells))
            yield columns.record(where, dict(zip(header, cells + padding, strict=False)))


def find_header(rows: list[list[str]], columns: Columns) -> int | None:
    """A note such as `内容,一月稿件` names a text column too, but has no articles below it."""
    text_columns: dict[int, int] = {}  # For each row that may be the header.
    for place, cells in enumerate(rows):
        if found := columns.matches("text", cells):
            if not any(cells == rows[earlier] for earlier in text_columns):
                text_columns[place] = cells.index(found[0])
        elif any(_is_article(cells, rows[at], column) for at, column in text_columns.items()):
            break

    def fit(place: int) -> tuple[int, int]:
        column = text_columns[place]
        below = (cells[column] for cells in rows[place + 1 :] if column < len(cells))
        lengths = (len(cell) for cell in below if not columns.has("text", [cell]))
        return max(lengths, default=0), columns.roles(rows[place])

    return max(reversed(text_columns), key=fit, default=None)


def checked_header(names: list[str], columns: Columns) -> list[str]:
    """With no name twice. An ambiguous header fails the file, not each row."""
    for role in ("text", "title", "id"):
        columns.find(role, names)
    seen: Counter[str] = Counter()
    distinct = []
    for name in names:
        seen[name] += 1
        distinct.append(name if seen[name] == 1 else f"{name}.{seen[name]}")
    return distinct


def _is_article(cells: list[str], header: list[str], column: int) -> bool:
    is_full = sum(map(bool, cells)) >= min(2, sum(map(bool, header)))
    return is_full and column < len(cells) and bool(_ARTICLE.search(cells[column][:10]))


def _repeats(cells: list[Any], header: list[str]) -> bool:
    """Joined files repeat the header, each with its byte-order mark."""
    return len(cells) == len(header) and all(
        isinstance(cell, str) and cell.strip('\ufeff" \t') == name
        for cell, name in zip(cells, header, strict=True)
    )


def _why_no_header(rows: list[list[str]]) -> str:
    if not rows:
        return "it is empty"
    if [OVERLONG.strip()] in rows:
        return OVERLONG_CAUSE
    widest = max(rows, key=lambda names: sum(map(bool, names)))
    is_garbled = any(UNDECODABLE in name or "\0" in name for name in widest)
    return UNDECODABLE_CAUSE if is_garbled else no_column("text", widest)
