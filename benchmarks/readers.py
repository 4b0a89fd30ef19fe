"""Each reader's time at a usual size and at ten times that, and the text found in saved pages."""

import bz2
import csv
import gzip
import json
import tempfile
import time
from collections.abc import Iterable
from html import unescape
from itertools import pairwise
from pathlib import Path
from statistics import mean
from xml.sax.saxutils import escape

import pyarrow
import pyarrow.parquet
import xlsxwriter

from benchmarks.common import MAINLAND, arguments, load, repeated, show, write_jsonl
from summarizer.evaluation.rouge import overlap_f1
from summarizer.readers import Reading, read_records

Records = Iterable[dict[str, str]]


def _csv(path: Path, records: Records) -> None:
    with path.open("w", encoding="gb18030", newline="") as file:
        writer = csv.DictWriter(file, ["id", "text"])
        writer.writeheader()
        writer.writerows(records)


def _xlsx(path: Path, records: Records) -> None:
    with xlsxwriter.Workbook(path, {"strings_to_urls": False}) as workbook:
        workbook.add_worksheet().write_column(
            0, 0, ["text", *(record["text"] for record in records)]
        )


def _wikipedia(path: Path, records: Records) -> None:
    page = "<page><title>{}</title><revision><text>{{{{a|b}}}}[[甲|乙]]{}</text></revision></page>"
    pages = "".join(
        page.format(r["id"], escape("".join(filter(str.isprintable, r["text"])))) for r in records
    )
    path.write_text(f"<mediawiki>{pages}</mediawiki>", "utf-8")


def _page(path: Path, records: Records) -> None:
    paragraphs = "".join(f"<p>{escape(record['text'])}</p>" for record in list(records)[::20])
    path.write_text(f"<html><body><article>{paragraphs}</article></body></html>", "utf-8")


WRITERS = {
    "txt": lambda path, records: path.write_text("\n".join(r["text"] for r in records), "utf-8"),
    "jsonl": write_jsonl,
    "jsonl.gz": lambda path, records: path.write_bytes(
        gzip.compress(write_jsonl(path, records).read_bytes())
    ),
    "jsonl.bz2": lambda path, records: path.write_bytes(
        bz2.compress(write_jsonl(path, records).read_bytes())
    ),
    "json": lambda path, records: path.write_text(
        json.dumps(list(records), ensure_ascii=False), "utf-8"
    ),
    "csv": _csv,
    "xlsx": _xlsx,
    "parquet": lambda path, records: pyarrow.parquet.write_table(
        pyarrow.Table.from_pylist(list(records)), path
    ),
    "xml": _wikipedia,
    "html": _page,
}


def seconds_to_read(path: Path) -> float:
    began = time.perf_counter()
    if any(record.error for record in read_records([str(path)], Reading())):
        raise SystemExit(f"a record of {path} failed")
    return time.perf_counter() - began


def page_scores(folder: Path) -> tuple[int, int, list[float]]:
    """Pages, those that failed or came out garbled, and bigram F1 where the text is known."""
    index = [json.loads(line) for line in (folder / "index.jsonl").read_text("utf-8").splitlines()]
    records = list(read_records([str(folder / page["file"]) for page in index], Reading()))
    scores = [
        overlap_f1(*(pairwise("".join(text.split())) for text in (record.text, page["text"])))
        for page, record in zip(index, records, strict=True)
        if page.get("text")
    ]
    garbled = 0
    for page, record in zip(index, records, strict=True):
        truth = unescape((folder / page["file"]).read_text(page["bytes_decode_as"]))
        garbled += bool(record.error) or not set(record.text) <= {*truth, " ", "\n"}
    return len(index), garbled, scores


def main() -> None:
    data = arguments(__doc__).data
    pages, garbled, scores = page_scores(data / "html")
    show(
        ["pages", "failed or garbled", "with known text", "mean F1"],
        [pages, garbled, len(scores), f"{mean(scores):.3f}"],
    )
    texts, rows = [record.text for record in load(data, MAINLAND)], []
    with tempfile.TemporaryDirectory() as folder:
        for kind, write in WRITERS.items():
            times = []
            for count in (2000, 20_000):
                write(path := Path(folder, f"in.{kind}"), repeated(texts, count))
                times.append(min(seconds_to_read(path) for _ in range(2)))
            rows.append([kind, round(1000 * times[0]), round(1000 * times[1]), times[1] / times[0]])
    show(["reader", "ms, 2,000 articles", "ms, 20,000", "ratio"], *rows)


if __name__ == "__main__":
    main()
