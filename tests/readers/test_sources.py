import gzip
import os

import pytest

from summarizer import SummarizerError
from summarizer.readers import Reading, expand, jsons, read_records, sources, wikipedia
from summarizer.readers import text as text_reader
from tests.readers.samples import LINES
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
    for name in ("a.txt", ".NET 新版发布.txt", ".DS_Store", "._a.txt", ".out.csv.partial"):
        (tmp_path / name).write_text(STORY[0], "utf-8")
    assert expand([tmp_path], notices.append) == [str(tmp_path / "a.txt")]
    assert len(notices) == 1 and ".NET 新版发布.txt: skipped" in notices[0]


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
