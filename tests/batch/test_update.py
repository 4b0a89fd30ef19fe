import os

import pytest

from summarizer.batch import writers
from summarizer.readers import RecordReader
from tests.samples import ARTICLE, corpus, write_jsonl


@pytest.fixture
def update(cli, tmp_path):
    """Updates an output, checks it against a whole run's, and gives how many rows were reused."""

    def run(source, *options, suffix="jsonl"):
        output, whole = tmp_path / f"out.{suffix}", tmp_path / f"whole.{suffix}"
        common = ["batch", source, "--workers", 1, "--quiet", *options]
        status, _, messages = cli(*common, "-o", output, "--update")
        assert status == cli(*common, "-o", whole, "--overwrite")[0] < 2, messages
        assert output.read_bytes() == whole.read_bytes()
        return int(messages.rpartition("(")[2].split()[0]) if "earlier" in messages else 0

    return run


@pytest.mark.parametrize("suffix", ["jsonl", "csv", "xlsx", "parquet"])
def test_only_new_and_changed_records_are_redone(update, tmp_path, suffix):
    records = [{"title": r["title"], "text": r["text"], "views": 1} for r in corpus(20)]
    path, options = tmp_path / "in.jsonl", ["--keywords", 2, "--keep", "views"]
    assert update(write_jsonl(path, records), *options, suffix=suffix) == 0
    records[1]["text"] += "地铁开通。"
    records[2]["title"] = "地铁开通"
    records[3]["views"] = 2
    del records[4]
    records[:0] = [{"text": ARTICLE}, {"text": ""}]  # Every id, a line number, moves.
    assert update(write_jsonl(path, records), *options, suffix=suffix) == 17
    assert update(path, *options, suffix=suffix) == 20


def test_an_unchanged_file_is_not_parsed_again(cli, update, tmp_path, monkeypatch):
    (folder := tmp_path / "news").mkdir()
    for name, seed in (("a", 0), ("b", 1), ("c", 2)):
        write_jsonl(folder / f"{name}.jsonl", corpus(3, seed))
    cli("batch", folder, "-o", tmp_path / "out.jsonl", "--workers", 1)
    write_jsonl(folder / "b.jsonl", corpus(4, 1))
    parsed, read = [], RecordReader.read
    monkeypatch.setattr(RecordReader, "read", lambda r, s: parsed.append(s) or read(r, s))
    assert update(folder) == 9
    assert [os.path.basename(name)[0] for name in parsed] == ["b", *"abc"]  # noqa: PTH119


def test_other_options_or_damaged_rows_redo_everything(update, tmp_path):
    path, rows = write_jsonl(tmp_path / "in.jsonl", corpus(5)), tmp_path / ".out.jsonl.rows"
    (words := tmp_path / "words.txt").write_text("地铁和列车\n", "utf-8")
    update(path)
    assert update(path, "--sentences", 1) == 0
    assert update(path, "--sentences", 1, "--user-dict", words) == 0
    update(path)
    rows.write_bytes(b"".join(rows.read_bytes().splitlines(True)[:-1]))
    assert update(path) == 0
    (tmp_path / "out.jsonl").unlink()
    assert update(path) == 5


def test_an_edited_output_is_not_replaced_unasked(cli, tmp_path):
    path, output = write_jsonl(tmp_path / "in.jsonl", corpus(2)), tmp_path / "out.csv"
    command = ["batch", path, "-o", output, "--update", "--workers", 1]
    cli(*command)
    output.write_text("edited")
    status, _, messages = cli(*command)
    assert status == 2 and "add --overwrite" in messages and output.read_text() == "edited"
    assert "2 from the earlier run" in cli(*command, "--overwrite")[2]


@pytest.mark.parametrize("more", [0, 1])
def test_a_stopped_update_does_not_block_the_next(cli, update, tmp_path, monkeypatch, more):
    def interrupt(lines, draft):
        raise KeyboardInterrupt

    update(path := write_jsonl(tmp_path / "in.jsonl", corpus(3)))
    with monkeypatch.context() as patch:
        patch.setitem(writers._WRITERS, ".jsonl", writers.FileWriter(interrupt))
        command = ["batch", write_jsonl(path, corpus(4)), "-o", tmp_path / "out.jsonl", "--update"]
        status, _, messages = cli(*command, "--workers", 1)
    assert status == 130 and "--resume" not in messages
    assert update(write_jsonl(path, corpus(4 + more))) == 4 - more
