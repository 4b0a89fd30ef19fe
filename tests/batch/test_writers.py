import csv
import json
import os
import subprocess

import openpyxl
import pyarrow.parquet
import pytest

from summarizer import extract, keywords, summarize
from summarizer.batch import writers
from tests.batch.helpers import BATCH, limit_files_to, posix
from tests.samples import ARTICLE, read_jsonl, write_jsonl

AWKWARD = [
    {"id": "000001", "text": "=1+2是一道算术题。", "Section": "@home", "views": 3},
    {"id": "12345678901234567890", "text": ARTICLE, "Section": "a\ud800", "views": -4},
    {"id": "x", "text": None},
]


@pytest.fixture
def awkward(cli, tmp_path):
    def run(suffix):
        (tmp_path / "in.jsonl").write_text("\n".join(map(json.dumps, AWKWARD)))
        output = tmp_path / f"out.{suffix}"
        status, _, messages = cli(
            "batch",
            tmp_path / "in.jsonl",
            "-o",
            output,
            "--keywords",
            2,
            "--keep",
            "section",
            "--keep",
            "views",
        )
        assert status == 1 and "2 summarized, 1 failed" in messages
        return output

    return run


def test_json_lines(awkward):
    first, second, third = read_jsonl(awkward("jsonl"))
    assert first["id"] == "000001"
    assert second == {
        "id": AWKWARD[1]["id"],
        "summary": summarize(ARTICLE),
        "keywords": keywords(ARTICLE, top=2),
        "review": list(extract(ARTICLE).review),
        "Section": "a\ud800",
        "views": -4,
    }
    assert (
        third.keys() == {"id", "error"}
        and "in.jsonl:3: the field 'text' is empty" in third["error"]
    )


def test_csv_is_safe_in_excel(awkward):
    text = awkward("csv").read_bytes().decode()
    header, first, second, _ = csv.reader(text[1:].splitlines())
    assert text[0] == "\ufeff" and header == [
        "id",
        "summary",
        "keywords",
        "review",
        "Section",
        "views",
        "error",
    ]
    assert (first[0], first[1], first[4]) == ("\t000001", "'=1+2是一道算术题。", "'@home")
    assert (second[0], second[5]) == ("\t12345678901234567890", "-4")


def test_xlsx_keeps_text_as_text(awkward):
    row = openpyxl.load_workbook(awkward("xlsx")).active[2]
    assert [(cell.value, cell.data_type) for cell in row[:2]] == [
        ("000001", "s"),
        ("=1+2是一道算术题。", "s"),
    ]
    assert row[5].value == 3


def test_parquet_keeps_types(awkward):
    rows = pyarrow.parquet.read_table(awkward("parquet")).to_pylist()
    assert (rows[0]["id"], rows[1]["views"], rows[1]["keywords"]) == (
        "000001",
        -4,
        keywords(ARTICLE, top=2),
    )
    assert rows[2]["summary"] is None and rows[2]["error"]


def test_what_xlsx_cannot_hold_is_refused(cli, tmp_path):
    path = write_jsonl(tmp_path / "in.jsonl", [{"text": ARTICLE * 100}])
    assert cli("batch", path, "-o", tmp_path / "out.xlsx", "--keep", "text")[0] == 1
    assert (
        "an xlsx cell holds 32,767"
        in openpyxl.load_workbook(tmp_path / "out.xlsx").active["D2"].value
    )


@pytest.mark.parametrize(
    ("value", "cell"),
    [
        *[(number, number) for number in ("-5", "-0.25", "-3.5%", "-1,234.5", "-.5", "-")],
        *[(changed, "\t" + changed) for changed in ("+5", "+8613800000000", "-007", "-1e-5")],
        *[(text, "'" + text) for text in ("-5+A1", "-A1", "+A1", " =1", "-5\n=A1")],
    ],
)
def test_csv_leaves_a_signed_number_a_number(cli, tmp_path, value, cell):
    path = write_jsonl(tmp_path / "in.jsonl", [{"text": "地铁开通。", "change": value}])
    cli("batch", path, "-o", tmp_path / "out.csv", "--keep", "change", "--workers", 1)
    with (tmp_path / "out.csv").open(encoding="utf-8-sig", newline="") as file:
        assert next(csv.DictReader(file))["change"] == cell


def test_every_format_carries_the_review(tmp_path):
    rows = [
        {"id": 1, "error": "empty", "date": "today"},
        {"id": 2, "summary": "甲。", "review": ["cut", "short"]},
        {"id": 3, "summary": "乙。", "review": []},
    ]
    for name in ("out.csv", "out.xlsx", "out.parquet"):
        path = tmp_path / name
        writers.writer_for(path).write(lambda: (json.dumps(row).encode() for row in rows), path)
    table = list(csv.reader((tmp_path / "out.csv").read_text("utf-8-sig").splitlines()))
    assert table[0] == ["id", "summary", "review", "date", "error"]
    assert [row[2] for row in table[1:]] == ["", "cut; short", ""]
    sheet = openpyxl.load_workbook(tmp_path / "out.xlsx").active
    assert [cell.value for cell in sheet["C"]] == ["review", None, "cut; short", None]
    column = pyarrow.parquet.read_table(tmp_path / "out.parquet")["review"]
    assert column.to_pylist() == [None, ["cut", "short"], []]


@posix
@pytest.mark.parametrize(("records", "limit"), [(1, 4000), (300, 100_000)], ids=["packing", "rows"])
def test_a_full_disk_under_xlsx_gives_one_message(tmp_path, records, limit):
    wide = {"id": 1, "text": "地铁开通。"} | dict.fromkeys("abcdefghijklmn", "x")
    path = write_jsonl(tmp_path / "in.jsonl", [wide] * records)
    (temporary := tmp_path / "temporary").mkdir()
    result = subprocess.run(
        [*BATCH, path, "-o", tmp_path / "out.xlsx", "--keep", "*", "--quiet", "--workers", "1"],
        capture_output=True,
        text=True,
        env=os.environ | {"TMPDIR": str(temporary)},
        preexec_fn=limit_files_to(limit),
    )
    advice, error = result.stderr.splitlines()
    assert result.returncode == 2 and "--resume" in advice and "cannot write" in error
    assert len((tmp_path / ".out.xlsx.partial").read_bytes().splitlines()) == records + 1
    assert not list(temporary.iterdir()) and not (tmp_path / "out.xlsx").exists()
