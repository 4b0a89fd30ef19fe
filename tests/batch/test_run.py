import json
import signal

import pytest

from summarizer.batch import writers
from tests.batch.helpers import limit_files_to, posix, start
from tests.samples import ARTICLE, corpus, write_jsonl


def test_nothing_is_overwritten_unasked(cli, tmp_path):
    path = write_jsonl(tmp_path / "in.jsonl", corpus(2))
    (output := tmp_path / "out.jsonl").write_text("mine")
    (tmp_path / "link.jsonl").symlink_to(path)
    for options in ([], ["--resume"]):
        assert "--overwrite" in cli("batch", path, "-o", output, *options)[2]
    assert "also an input" in cli("batch", path, "-o", tmp_path / "link.jsonl", "--overwrite")[2]
    assert (
        "no column 'nope'" in cli("batch", path, "-o", output, "--overwrite", "--keep", "nope")[2]
    )
    assert output.read_text() == "mine"
    assert cli("batch", path, "-o", output, "--overwrite")[0] == 0


@posix
@pytest.mark.parametrize("stop", ["SIGKILL", "SIGINT"])
def test_a_stopped_run_resumes_to_the_same_bytes(cli, archive, tmp_path, stop):
    (path, expected), output = archive, tmp_path / "out.jsonl"
    process = start(
        path, output, preexec_fn=lambda: signal.signal(signal.SIGINT, signal.default_int_handler)
    )
    process.send_signal(getattr(signal, stop))
    messages = process.communicate(timeout=30)[1]  # It returns only when the workers are gone too.
    assert not output.exists() and "Traceback" not in messages
    assert stop == "SIGKILL" or "--resume" in messages
    with (tmp_path / ".out.jsonl.partial").open("ab") as journal:
        journal.write(b'{"id": "cut of')

    assert "unfinished" in cli("batch", path, "-o", output)[2]
    for options in (["--resume"], []):
        refusal = cli("batch", path, "-o", output, *options, "--sentences", 1)[2]
        assert "the options changed" in refusal and "--resume" not in refusal
    assert (
        "the model changed"
        in cli("batch", path, "-o", output, "--resume", "--segmenter", "jieba")[2]
    )
    other = write_jsonl(tmp_path / "in.jsonl", corpus(3))
    assert "the input changed" in cli("batch", other, "-o", output, "--resume")[2]
    for _ in range(2):  # The second finds the run finished.
        status, _, messages = cli("batch", path, "-o", output, "--resume")
        assert (
            status == 1 and "4,000 summarized, 8 failed" in messages and "earlier run" in messages
        )
        assert output.read_bytes() == expected


@posix
def test_a_full_disk_can_be_resumed(cli, archive, tmp_path):
    (path, expected), output = archive, tmp_path / "out.jsonl"
    process = start(path, output, preexec_fn=limit_files_to(50_001))
    messages = process.communicate(timeout=30)[1]
    assert process.returncode == 2 and "cannot write" in messages and "--resume" in messages
    cli("batch", path, "-o", output, "--resume")
    assert output.read_bytes() == expected


def test_standard_input_cannot_be_resumed(cli, tmp_path):
    assert "standard input" in cli("batch", "-", "-o", tmp_path / "out.jsonl", "--resume")[2]


def test_a_run_that_fails_before_its_first_row_blocks_no_other(cli, tmp_path):
    command = ["batch", write_jsonl(tmp_path / "in.jsonl", corpus(3)), "-o", tmp_path / "out.csv"]
    status, _, messages = cli(*command, "--method", "hybrid")
    assert status == 2 and "summarizer-train hybrid" in messages and "--resume" not in messages
    assert cli(*command)[0] == 0


@pytest.mark.parametrize("body", ["", " \n", "……", '<p><img src="a.jpg"></p>'])
def test_a_body_without_text_is_an_error(cli, tmp_path, body):
    path = write_jsonl(tmp_path / "in.jsonl", [{"id": 1, "text": body}, {"text": ARTICLE}])
    status, output, messages = cli("batch", path, "-o", "-", "--workers", 1)
    row = json.loads(output.splitlines()[0])
    assert status == 1 and "1 summarized, 1 failed" in messages
    assert row.keys() == {"id", "error"} and "in.jsonl:1: " in row["error"]


def test_an_output_in_the_input_folder_is_not_read(cli, tmp_path):
    path = write_jsonl(tmp_path / "in.jsonl", corpus(3))
    command = ["batch", tmp_path, "-o", (output := tmp_path / "out.csv"), "--workers", 1]
    assert cli(*command)[0] == 0
    first = output.read_bytes()
    assert "use --overwrite" in cli(*command)[2]
    for option in ("--overwrite", "--resume", "--update"):
        assert cli(*command, option)[0] == 0 and output.read_bytes() == first
    assert "also an input" in cli("batch", tmp_path, "-o", path, "--overwrite")[2]
    assert "also an input" in cli("batch", output, "-o", output, "--overwrite")[2]


@pytest.mark.parametrize("options", [[], ["--update"]])
def test_a_file_that_appears_during_the_run_is_kept(cli, tmp_path, monkeypatch, options):
    path, output = write_jsonl(tmp_path / "in.jsonl", corpus(3)), tmp_path / "out.jsonl"
    command, write = ["batch", path, "-o", output, "--workers", 1], writers._WRITERS[".jsonl"].write

    def write_late(lines, draft):
        output.write_text("mine")
        write(lines, draft)

    with monkeypatch.context() as patch:
        patch.setitem(writers._WRITERS, ".jsonl", writers.FileWriter(write_late))
        status, _, messages = cli(*command, *options)
    assert status == 2 and "during the run" in messages
    assert cli(*command, "--resume")[0] == 2 and output.read_text() == "mine"
    assert "3 from the earlier run" in cli(*command, "--resume", "--overwrite")[2]


def test_a_run_too_long_for_its_format_advises_no_resuming(cli, tmp_path, monkeypatch):
    monkeypatch.setitem(writers._WRITERS, ".xlsx", writers.FileWriter(None, most_rows=2))
    path = write_jsonl(tmp_path / "in.jsonl", corpus(3))
    status, _, messages = cli("batch", path, "-o", tmp_path / "out.xlsx", "--workers", 1)
    assert status == 2 and "only 2 records" in messages and "--resume" not in messages


def test_an_unreadable_file_among_several_gets_a_row(cli, tmp_path):
    write_jsonl(tmp_path / "a.jsonl", corpus(1))
    (tmp_path / "b.json").write_text("{")
    status, output, _ = cli("batch", tmp_path, "-o", "-", "--workers", 1)
    error = json.loads(output.splitlines()[1])["error"]
    assert status == 1 and error.startswith(f"{tmp_path / 'b.json'}: unreadable: not valid JSON")


def test_what_is_passed_over_is_mentioned_once(cli, tmp_path):
    for name in ("a.jsonl", "b.jsonl", ".NET.jsonl"):
        write_jsonl(tmp_path / name, [{"text": ARTICLE, "caption": "青川市地铁四号线正式开通"}])
    for _ in range(2):  # The second finds the hidden files of the first.
        messages = cli("batch", tmp_path, "-o", tmp_path / "out.csv", "--overwrite")[2]
        assert messages.count("--title-field") == messages.count("skipped") == 1
