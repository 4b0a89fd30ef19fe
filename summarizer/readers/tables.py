"""Spreadsheets and Parquet."""

from collections.abc import Iterator
from typing import IO, Any

from summarizer._util.extras import require
from summarizer.errors import InputError
from summarizer.readers.headers import NoHeader, checked_header, table_records
from summarizer.readers.sources import Reading, check_unpacked_size
from summarizer.records import Record, no_column

_LARGEST_WORKBOOK = 1_000_000_000  # Bytes, unpacked and without pictures.


def read_xlsx(name: str, stream: IO[bytes], reading: Reading) -> Iterator[Record]:
    calamine = require("python_calamine", "formats")
    check_unpacked_size(stream, _LARGEST_WORKBOOK)
    refusals: dict[str, NoHeader] = {}
    has_table = False
    try:
        workbook = calamine.CalamineWorkbook.from_filelike(stream)
        for sheet_name in workbook.sheet_names:
            sheet = workbook.get_sheet_by_name(sheet_name).to_python(skip_empty_area=False)
            rows = ((n, list(map(_spreadsheet_value, row))) for n, row in enumerate(sheet, 1))
            place = f"{name}[{sheet_name}]" if len(workbook.sheet_names) > 1 else name
            try:
                yield from table_records(place, rows, reading.columns)
                has_table = True
            except NoHeader as refusal:
                if sheet:
                    refusals[place] = refusal
    except calamine.CalamineError as error:
        raise InputError(f"not a readable workbook: {error}") from error
    if not has_table and len(refusals) < 2:
        raise next(
            iter(refusals.values()), InputError("the workbook has no sheets with anything in them")
        )
    if not has_table:
        raise InputError("; ".join(f"{place}: {cause}" for place, cause in refusals.items()))
    for place, cause in refusals.items():
        reading.notify(f"{place}: skipped: {cause}")


def read_parquet(name: str, stream: IO[bytes], reading: Reading) -> Iterator[Record]:
    parquet, arrow = require("pyarrow.parquet", "formats"), require("pyarrow", "formats")
    try:
        file = parquet.ParquetFile(stream, buffer_size=1 << 20, pre_buffer=False)
        names = [column.strip() for column in file.schema_arrow.names]
        if not reading.columns.has("text", names):
            raise InputError(no_column("text", names))
        header = checked_header(names, reading.columns)
        batches = file.iter_batches(batch_size=512, use_threads=False)
        values = ([_values(arrow, column) for column in batch.columns] for batch in batches)
        rows = (row for columns in values for row in zip(*columns, strict=True))
        for number, row in enumerate(rows, 1):
            yield reading.columns.record(f"{name}:{number}", dict(zip(header, row, strict=True)))
    except (arrow.ArrowException, UnicodeDecodeError) as error:
        raise InputError(f"not a readable Parquet file: {error}") from error


def _values(arrow: Any, column: Any) -> Any:
    try:
        return column.to_pylist()
    except (ValueError, OverflowError):  # Python's times hold no nanoseconds, and no year 10000.
        return column.cast(_times_as_text(arrow, column.type)).to_pylist()


def _times_as_text(arrow: Any, kind: Any) -> Any:
    if arrow.types.is_struct(kind):
        return arrow.struct([part.with_type(_times_as_text(arrow, part.type)) for part in kind])
    if arrow.types.is_map(kind):
        return arrow.map_(*(_times_as_text(arrow, k) for k in (kind.key_type, kind.item_type)))
    if arrow.types.is_nested(kind):
        return arrow.large_list(_times_as_text(arrow, kind.value_type))
    return arrow.string() if arrow.types.is_temporal(kind) else kind


def _spreadsheet_value(cell: Any) -> Any:
    return int(cell) if isinstance(cell, float) and cell.is_integer() else cell
