import io
import re
import subprocess
import sys
from zipfile import ZipFile

import openpyxl
import pyarrow
import pyarrow.parquet
import pytest

from summarizer import SummarizerError
from summarizer.records import Columns
from tests.readers.samples import OBJECTS, ROWS, rows_of, table
from tests.samples import ARTICLE, STORY


@pytest.mark.parametrize(
    "header",
    [
        ["id", "title", "text"],
        ["ID", "Title", " Body "],
        ["编号", "标题", "正文"],
        ["新闻ID", "新闻标题", "新闻内容"],
        ["稿件编号", "*標題", "正文内容"],
        ["article_id", "Article Title", "正文（必填）"],
    ],
)
@pytest.mark.parametrize("separator", ",\t;|")
def test_tables_as_people_save_them(read, header, separator):
    rows = [["新闻导出, 一月"], [], header, ROWS[0], ["", "", ""], ROWS[1], []]
    assert rows_of(read("a.CSV", table(rows, delimiter=separator).encode("gbk"))) == ROWS


def test_a_long_cell(read):
    assert len(read("a.csv", table([["text"], [ARTICLE * 1000]]))[0].text) == len(ARTICLE) * 1000


def test_a_stray_quote_swallows_no_rows(read):
    records = read("a.tsv", 'id\ttext\n1\t"票价"不变。\n2\t"没有收尾\n3\t地铁开通。\n4\t甲\t乙\n')
    assert [record.text for record in records[:3]] == ['"票价"不变。', '"没有收尾', "地铁开通。"]
    assert records[3].where.endswith(":5") and "3 cells" in records[3].error


@pytest.mark.parametrize(
    ("header", "message"),
    [("text,content", "any of 'text', 'content'"), ("甲,乙", "no text column among '甲', '乙'")],
)
def test_unclear_columns_are_listed(read, header, message):
    with pytest.raises(SummarizerError, match=message):
        read("a.csv", f"{header}\na,b\n")
    assert (
        read("a.csv", f"{header}\na,b\n", columns=Columns(text=header.split(",")[1]))[0].text == "b"
    )


def test_xlsx(read, notices):
    workbook = openpyxl.Workbook()
    workbook.active.append(["说明"])
    sheet = workbook.create_sheet("新闻")
    for row in [["一月的新闻"], [], ["ID", "标题", "正文"], *ROWS, [], [3, 2027, "地铁开通。"]]:
        sheet.append(row)
    workbook.save(out := io.BytesIO())
    records = read("a.xlsx", out.getvalue())
    assert rows_of(records) == [*ROWS, [3, "2027", "地铁开通。"]]
    assert records[0].where.endswith("a.xlsx[新闻]:4")
    assert len(notices) == 1 and "[Sheet]: skipped" in notices[0] and "'说明'" in notices[0]


def test_parquet(read):
    pyarrow.parquet.write_table(pyarrow.Table.from_pylist([*OBJECTS, {}]), out := io.BytesIO())
    *good, empty = read("a.parquet", out.getvalue())
    assert rows_of(good) == ROWS and "is empty" in empty.error


@pytest.mark.parametrize(
    "texts", [['"票价不变', "地铁开通。", '他说不变"'], ['"票价不变', '屏幕为6.1"']]
)
def test_quotes_that_pair_up_by_chance_swallow_no_rows(read, texts):
    rows = [[str(number), "地铁", text] for number, text in enumerate(texts)]
    assert (
        rows_of(read("a.tsv", "\n".join(map("\t".join, [["id", "title", "text"], *rows])))) == rows
    )


def test_quotes_in_two_cells_of_a_row(read):
    assert rows_of(read("a.tsv", 'id\ttitle\ttext\n1\t"地铁\t开通"\n')) == [["1", '"地铁', '开通"']]


def test_a_quoted_article_with_indents_stays_one_row(read):
    text = "地铁开通。\n\t票价七元。\n\t全年无休。"
    assert rows_of(read("a.tsv", table([["id", "text"], [1, text]], delimiter="\t"))) == [
        ["1", None, text]
    ]


@pytest.mark.parametrize("note", [["内容", "一月稿件汇总"], ["内容"], ["标题", "内容"]])
@pytest.mark.parametrize("header", [["编号", "标题", "正文"], ["序", "栏目", "正文"]])
def test_a_note_above_the_header_is_not_the_header(read, note, header):
    records = read("a.csv", table([note, ["制表", "林晓舟"], header, *ROWS]))
    assert [record.text for record in records] == [row[2] for row in ROWS]


def test_a_row_that_holds_a_column_name_is_not_the_header(read):
    records = read("a.csv", "type,content\narticle,Fares rise\ntext,Line four opens\n")
    assert [record.text for record in records] == ["Fares rise", "Line four opens"]


def test_joined_files_repeat_the_header(read):
    assert (
        rows_of(read("a.csv", 2 * ("\ufeff" + table([["id", "title", "text"], *ROWS])))) == 2 * ROWS
    )


def test_a_usual_name_outranks_a_rarer_one(read):
    assert read("a.csv", "原文,正文\n甲,乙\n")[0].text == "乙"


def test_a_possible_title_column_is_mentioned_once(tmp_path, cli):
    rows = [["作者", "眉批", "正文"], *[["林晓舟", "青川地铁四号线开通", STORY[0]]] * 2]
    (path := tmp_path / "a.csv").write_text(table(rows), "utf-8")
    status, _, messages = cli("summarize", path)
    assert (status, messages.count("if it is '眉批', name it with --title-field")) == (0, 1)
    assert cli("summarize", path, "--title-field", "眉批")[2] == ""


def test_parquet_times_that_python_cannot_hold(tmp_path):
    columns = {
        "text": [STORY[0]],
        "clock": pyarrow.array([1], pyarrow.time64("ns")),
        "far": pyarrow.array(
            [[{"at": 3 * 10**14}]], pyarrow.list_(pyarrow.struct({"at": pyarrow.timestamp("ms")}))
        ),
        "when": pyarrow.array([1], pyarrow.timestamp("ns")),
    }
    pyarrow.parquet.write_table(pyarrow.table(columns), path := tmp_path / "a.parquet")
    (tmp_path / "pandas.py").write_text("raise ImportError")  # It would convert some of them.
    script = "import sys; from summarizer.readers import *; print(ascii(*read_records(sys.argv[1:], Reading())))"
    printed = subprocess.check_output([sys.executable, "-c", script, path], text=True, cwd=tmp_path)
    assert "'far': [{'at': '11476-" in printed and "'clock': '00:00:00.000000001'" in printed
    assert "'when': '1970-01-01 00:00:00.000000001'" in printed and "error=None" in printed


def test_a_workbook_without_sheets_is_refused(cli, tmp_path):
    openpyxl.Workbook().save(path := tmp_path / "whole.xlsx")
    with ZipFile(path) as whole, ZipFile(tmp_path / "empty.xlsx", "w") as empty:
        for name in whole.namelist():
            empty.writestr(name, re.sub(rb"<sheet .*?/>", b"", whole.read(name)))
    status, _, message = cli("summarize", tmp_path / "empty.xlsx")
    assert status == 2 and "no sheets" in message


def workbook_of(**sheets):
    workbook = openpyxl.Workbook()
    workbook.remove(workbook.active)
    for name, rows in sheets.items():
        sheet = workbook.create_sheet(name)
        for row in rows:
            sheet.append(row)
    workbook.save(out := io.BytesIO())
    return out.getvalue()


@pytest.mark.parametrize(
    ("sheets", "message"),
    [
        ({"a": []}, "no sheets with anything in them"),
        ({"a": [["甲"]], "b": []}, r"a\.xlsx: no text column among '甲'"),
        (
            {"a": [["甲"]], "b": [["乙"]]},
            r"\[a\]: no text column among '甲'.*\[b\]: no text column among '乙'",
        ),
    ],
)
def test_a_workbook_without_a_table_says_what_each_sheet_has(read, sheets, message):
    with pytest.raises(SummarizerError, match=message):
        read("a.xlsx", workbook_of(**sheets))


def test_a_sheet_keeps_its_fractions_and_its_row_numbers(read, notices):
    (record,) = read("a.xlsx", workbook_of(a=[[], ["id", "text"], [1.5, "甲。"]], b=[]))
    assert record.id == 1.5 and record.where.endswith("[a]:3") and notices == []


def test_a_header_in_the_wrong_encoding_is_called_so(read):
    with pytest.raises(SummarizerError, match="--encoding"):
        read("a.csv", "编号,正文\n1,甲。\n".encode("gbk"), encoding="utf-8")


def test_a_short_row_that_starts_like_the_header_is_a_row(read):
    assert [record.text for record in read("a.csv", "text,id\n甲。,1\ntext\n")] == ["甲。", "text"]


def test_a_long_note_does_not_end_the_search_for_the_header(read):
    rows = [["内容", "一月稿件"], ["以下稿件均已审核。"], ["编号", "标题", "正文"], *ROWS]
    assert rows_of(read("a.csv", table(rows))) == ROWS


def test_a_quoted_cell_before_the_last_may_span_lines(read):
    rows = [["1", "地铁开通。\n票价七元。", "地铁"]]
    (record,) = read("a.tsv", table([["id", "text", "title"], *rows], delimiter="\t"))
    assert record.text == rows[0][1]
