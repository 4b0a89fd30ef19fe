import gzip
import io
import os

import pytest

from summarizer import SummarizerError
from summarizer.readers import Reading, expand, jsons, read_records, sources, wikipedia
from summarizer.readers import text as text_reader
from summarizer.readers.finding import check_not_input
from tests.readers.samples import LINES, ROWS, rows_of
from tests.samples import ARTICLE, STORY


def test_one_article_on_each_line(read):
    assert [record.text for record in read("a.txt", "\n\n".join(STORY), format="lines")] == STORY


@pytest.mark.parametrize(
    "name",
    [
        "a.xlsx",
        "a.parquet",
        "a.json",
        "a.xml",
        "a.jsonl.gz",
        "a.txt.bz2",
        "a.docx",
        "a.rss",
        "a.doc",
    ],
)
def test_a_file_that_is_not_what_it_says(read, name):
    with pytest.raises(SummarizerError, match=f"cannot read .*{name}"):
        read(name, ARTICLE)


def test_folders_and_globs_account_for_every_file(tmp_path):
    (tmp_path / "sub").mkdir()
    for name in ("b.txt", "sub/a.txt", ".hidden.txt", "c.docx"):
        (tmp_path / name).write_text(STORY[0], "utf-8")
    (tmp_path / "cut.jsonl.gz").write_bytes(gzip.compress(LINES.encode() * 50)[:-20])
    records = list(read_records(expand([tmp_path]), Reading()))
    assert [r.where.removeprefix(str(tmp_path))[1:] for r in records if r.error] == [
        "c.docx",
        "cut.jsonl.gz",
    ]
    assert expand([f"{tmp_path}/**/*.txt"]) == [
        str(tmp_path / "b.txt"),
        str(tmp_path / "sub" / "a.txt"),
    ]


def test_hidden_files_that_may_hold_articles_are_mentioned(tmp_path, notices):
    for name in (
        "a.txt",
        ".a.csv",
        ".NET 新版发布.txt",
        ".DS_Store",
        "._a.txt",
        ".out.csv.partial",
    ):
        (tmp_path / name).write_text(STORY[0], "utf-8")
    assert expand([tmp_path], notices.append) == [str(tmp_path / "a.txt")]
    assert [notice.split(": skipped")[0] for notice in notices] == [
        str(tmp_path / name) for name in (".NET 新版发布.txt", ".a.csv")
    ]


@pytest.mark.parametrize(
    ("name", "options", "top", "line"),
    [
        ("a.jsonl.gz", {}, "", '{"text": "好。"}\n'),
        ("a.csv.gz", {}, "text\n", "好。\n"),
        ("a.gz", {"format": "lines"}, "", "好。\n"),
    ],
)
def test_an_endless_line_fails_alone(read, monkeypatch, name, options, top, line):
    monkeypatch.setattr(sources, "LONGEST_RECORD", 1000)
    first, long, last = read(
        name, gzip.compress(f"{top}{line}{'a' * 3_000_000}\n{line}".encode()), **options
    )
    assert first.text == last.text == "好。"
    assert "the limit of 50,000,000" in long.error


@pytest.mark.parametrize(
    ("name", "module", "limit", "start"),
    [
        ("a.txt.gz", text_reader, "LONGEST_RECORD", ""),
        ("a.json.gz", jsons, "_LONGEST_DOCUMENT", '"'),
        ("a.xml.gz", wikipedia, "LONGEST_RECORD", "<mediawiki><page>"),
    ],
)
def test_an_endless_document_is_refused(read, monkeypatch, name, module, limit, start):
    monkeypatch.setattr(module, limit, 100_000)
    with pytest.raises(SummarizerError, match="longer than the limit"):
        read(name, gzip.compress(start.encode() + b"a" * 1_000_000))


@pytest.mark.parametrize("name", ["a.csv", "a.json"])
def test_an_empty_export_is_called_empty(read, name):
    with pytest.raises(SummarizerError, match="it is empty"):
        read(name, "\n")


@pytest.mark.skipif(os.name != "posix", reason="needs symbolic links")
def test_a_linked_folder_is_read_and_a_loop_of_links_ends(tmp_path):
    for name in ("in", "archive"):
        (tmp_path / name).mkdir()
    (tmp_path / "archive/a.txt").write_text(STORY[0], "utf-8")
    (tmp_path / "in/old").symlink_to(tmp_path / "archive")
    (tmp_path / "archive/back").symlink_to(tmp_path / "in")
    assert expand([tmp_path / "in"]) == [str(tmp_path / "in/old/a.txt")]


def test_an_unknown_kind_of_file_lists_the_formats(read):
    with pytest.raises(
        SummarizerError, match=r"unknown kind of file '\.pdf'; use --format with: text"
    ):
        read("a.pdf", ARTICLE)


def test_a_file_that_cannot_be_opened_is_named_once(tmp_path):
    with pytest.raises(SummarizerError, match=r"a\.txt: No such file or directory$"):
        list(read_records([str(tmp_path / "a.txt")], Reading()))


def test_many_nuls_mean_that_it_is_not_text(read):
    assert read("a.txt", f"{ARTICLE}\0", encoding="utf-8")[0].error is None
    assert (
        "--encoding" in read("a.txt", "Fares rose.".encode("utf-16-le"), encoding="utf-8")[0].error
    )


def test_only_a_name_that_says_nothing_is_taken_for_json_lines(read):
    assert read("a.html", line := '{"id": 1, "text": "好。"}')[0].text == line


def test_standard_input_is_read_from_where_it_stands(monkeypatch):
    stream = io.BytesIO(f"a line that the shell took\n{LINES}".encode())
    stream.readline()
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(stream))
    records = list(read_records(["-"], Reading(format="jsonl")))
    assert rows_of(records) == ROWS and records[0].where == "<stdin>:1"


def test_an_output_may_exist_unless_it_is_an_input(tmp_path):
    for name in ("in.txt", "out.csv"):
        (tmp_path / name).touch()
    check_not_input(tmp_path / "out.csv", [str(tmp_path / "in.txt")])
    with pytest.raises(SummarizerError, match="also an input"):
        check_not_input(tmp_path / "in.txt", [str(tmp_path / "in.txt")])


def test_a_line_of_just_the_limit_is_read(read, monkeypatch):
    monkeypatch.setattr(sources, "LONGEST_RECORD", 10)
    fits, long = read("a.txt", "a" * 9 + "\n" + "a" * 10 + "\n", format="lines")
    assert fits.text == "a" * 9 and "longer than" in long.error


def test_a_file_that_breaks_off_says_after_which_record(read):
    *whole, rest = read("a.jsonl.gz", gzip.compress(LINES.encode() * 200)[:-20], encoding="utf-8")
    assert rest.error.startswith(f"unreadable after {whole[-1].where}: ")
