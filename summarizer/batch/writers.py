"""The formats of a batch's output. Each writer turns the journal's lines into a file."""

import csv
import json
import re
import tempfile
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from itertools import islice
from pathlib import Path
from typing import IO, Any

from summarizer._util.extras import require
from summarizer.batch.rows import OWN_COLUMNS
from summarizer.errors import InvalidValue, TooLong

Lines = Callable[[], Iterator[bytes]]

_EXCEL_DIGITS = 15
_XLSX_ROWS, _XLSX_COLUMNS, _XLSX_CELL = 1_048_576, 16_384, 32_767
_FORMULA = re.compile(r"\s*[=+\-@＝＋－＠]|[\t\r]")
# Excel would drop the zeros of 000001, round a long id, and take 1-2 or 1E5 for something else.
_CHANGED_BY_EXCEL = re.compile(
    r"-?(?:0\d+|\d{12,}|\d+(?:\.\d+)?[eE][+-]?\d+)|\+\d+(?:\.\d+)?%?|\d{1,2}[-/]\d{1,4}"
)
# These start like a formula, and are none. A lone dash stands for "no value".
_NEGATIVE = re.compile(r"-(?:\d+(?:,\d{3})*(?:\.\d+)?%?|\.\d+)?", re.ASCII)
_XLSX_CREATED = datetime(2000, 1, 1)  # Fixed, so that equal rows give equal bytes.


@dataclass(frozen=True)
class FileWriter:
    write: Callable[[Lines, Path], None]
    needs: str | None = None  # A module of the `formats` extra.
    most_rows: float = float("inf")
    refusal: Callable[[dict[str, Any]], str | None] | None = None


def writer_for(output: Path) -> FileWriter:
    if (writer := _WRITERS.get(output.suffix.lower())) is None:
        raise InvalidValue(
            f"cannot write {output.name}; its name must end in one of: {', '.join(_WRITERS)}"
        )
    if writer.needs:
        require(writer.needs, "formats")
    return writer


def _write_json_lines(lines: Lines, path: Path) -> None:
    with path.open("wb") as file:
        file.writelines(lines())


def _write_csv(lines: Lines, path: Path) -> None:
    columns = list(_column_types(lines))
    # Excel takes a file for UTF-8 only if it starts with a byte-order mark.
    with path.open("w", encoding="utf-8-sig", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(map(_csv_cell, columns))
        writer.writerows(
            [_csv_cell(row.get(name)) for name in columns] for row in map(json.loads, lines())
        )


def _csv_cell(value: Any) -> Any:
    if not isinstance(cell := _cell(value), str):
        return f"\t{cell}" if isinstance(cell, int) and abs(cell) >= 10**11 else cell
    if _CHANGED_BY_EXCEL.fullmatch(cell):
        return "\t" + cell
    cell = cell.replace("\0", " ")
    return "'" + cell if _FORMULA.match(cell) and not _NEGATIVE.fullmatch(cell) else cell


def _write_xlsx(lines: Lines, path: Path) -> None:
    xlsxwriter = require("xlsxwriter", "formats")
    columns = list(_column_types(lines))
    if len(columns) > _XLSX_COLUMNS:
        raise TooLong(f"xlsx holds {_XLSX_COLUMNS:,} columns, and there are {len(columns):,}")
    # xlsxwriter leaves its temporary files behind when it fails, so they get a folder.
    with tempfile.TemporaryDirectory() as folder, path.open("wb") as file:
        options = {"constant_memory": True, "use_zip64": True, "tmpdir": folder}
        workbook = xlsxwriter.Workbook(_IgnoredOnceClosed(file), options)
        workbook.set_properties({"created": _XLSX_CREATED})
        sheet = workbook.add_worksheet()
        try:
            _fill(sheet, columns, lines)
            workbook.close()
        except xlsxwriter.exceptions.FileCreateError as error:
            raise error.args[0] from None
        finally:
            with suppress(OSError):
                sheet.fh.close()


def _fill(sheet: Any, columns: list[str], lines: Lines) -> None:
    sheet.set_column(1, 1, 80)
    for column, name in enumerate(columns):
        sheet.write_string(0, column, _text(name))
    for number, row in enumerate(map(json.loads, lines()), 1):
        for column, name in enumerate(columns):
            if isinstance(cell := _cell(row.get(name)), str):
                if cell:
                    sheet.write_string(number, column, cell)  # `write` would make formulas.
            elif cell is not None:
                sheet.write(number, column, cell)


class _IgnoredOnceClosed:
    """A zip archive that failed writes again when it is collected, and would print a traceback."""

    def __init__(self, file: IO[bytes]) -> None:
        self._file = file

    def __getattr__(self, name: str) -> Any:
        # Past any real offset, since the archive subtracts offsets from what `tell` gives.
        return (lambda *_: 1 << 62) if self._file.closed else getattr(self._file, name)


def _too_long_for_xlsx(row: dict[str, Any]) -> str | None:
    for name, value in row.items():
        # Excel counts in UTF-16 units.
        if (length := len(str(_cell(value)).encode("utf-16-le")) // 2) > _XLSX_CELL:
            return f"its {name} has {length:,} characters; an xlsx cell holds {_XLSX_CELL:,}"
    return None


def _write_parquet(lines: Lines, path: Path) -> None:
    arrow, parquet = require("pyarrow", "formats"), require("pyarrow.parquet", "formats")
    native = {
        frozenset([int]): arrow.int64(),
        frozenset([float]): arrow.float64(),
        frozenset([bool]): arrow.bool_(),
    }
    types = {
        name: native.get(frozenset(seen), arrow.string())
        for name, seen in _column_types(lines).items()
    }
    for name in types.keys() & {"keywords", "review"}:
        types[name] = arrow.list_(arrow.string())
    rows = map(json.loads, lines())
    with parquet.ParquetWriter(path, schema := arrow.schema(types)) as writer:
        while group := list(islice(rows, 10_000)):
            columns = {name: [row.get(name) for row in group] for name in types}
            for name in types:
                if types[name] == arrow.string():
                    columns[name] = [
                        value if value is None else _text(value) for value in columns[name]
                    ]
            writer.write_table(arrow.table(columns, schema))


def _column_types(lines: Lines) -> dict[str, set[type]]:
    """Every column that any row has, with the kinds of value in it. The error comes last."""
    types: dict[str, set[type]] = {name: set() for name in OWN_COLUMNS}
    for row in map(json.loads, lines()):
        for name, value in row.items():
            seen = types.setdefault(name, set())
            if value is not None:
                seen.add(str if type(value) is int and abs(value) >= 2**63 else type(value))
    if not types["keywords"]:
        del types["keywords"]
    types["error"] = types.pop("error")
    return types


def _cell(value: Any) -> Any:
    """A spreadsheet holds text, and numbers of limited precision."""
    if (
        value is None
        or isinstance(value, float)
        or (isinstance(value, int) and abs(value) < 10**_EXCEL_DIGITS)
    ):
        return value
    if isinstance(value, list) and all(isinstance(item, str) for item in value):
        value = "; ".join(value)
    return _text(value)


def _text(value: Any) -> str:
    text = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
    return text.encode("utf-8", "replace").decode()


_WRITERS = {
    ".jsonl": FileWriter(_write_json_lines),
    ".csv": FileWriter(_write_csv),
    ".xlsx": FileWriter(_write_xlsx, "xlsxwriter", _XLSX_ROWS - 1, _too_long_for_xlsx),
    ".parquet": FileWriter(_write_parquet, "pyarrow"),
}
