import openpyxl
import pytest

from summarizer.readers import Reading
from tests.samples import corpus, write_jsonl
from training.cli import main
from training.inputs import training_records


@pytest.fixture
def inputs(tmp_path):
    """Two articles, beside a hidden file and a sheet of notes."""
    (folder := tmp_path / "in").mkdir()
    write_jsonl(folder / ".NET.jsonl", corpus(1))
    workbook = openpyxl.Workbook()
    workbook.active.append(["说明"])
    sheet = workbook.create_sheet("新闻")
    for row in [["text"], *([record["text"]] for record in corpus(2))]:
        sheet.append(row)
    workbook.save(folder / "a.xlsx")
    return folder


@pytest.mark.parametrize("command", ["corpus", "weights", "tags", "hybrid", "reader"])
def test_a_command_says_what_it_skipped(cli, inputs, tmp_path, command):
    more = {"corpus": ["--workers", 1], "reader": ["--corpus", inputs / "a.xlsx"]}.get(command, [])
    _, report, messages = cli(command, inputs, "-o", tmp_path / "out", "--quiet", *more, main=main)
    assert messages.count(".NET.jsonl: skipped") == messages.count("[Sheet]: skipped") == 1
    assert report == ""


@pytest.mark.parametrize("as_given", [str, lambda folder: [folder]], ids=["path", "list"])
def test_the_library_tells_only_a_caller_who_asks(inputs, capsys, as_given):
    notices = []
    assert len(list(training_records(as_given(inputs), Reading(notify=notices.append)))) == 2
    assert [notice.count("skipped") for notice in notices] == [1, 1]
    assert len(list(training_records(as_given(inputs), None))) == 2
    assert capsys.readouterr() == ("", "")
