import io
import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from summarizer import summarize
from summarizer.batch.pipe import piped_records
from summarizer.readers import Reading, RecordReader, read_records
from tests.batch.helpers import BATCH
from tests.samples import EXAMPLES, corpus, read_jsonl, write_jsonl

PIPED = [*BATCH, "-", "--output", "-", "--quiet", "--workers", "2"]
PIPES = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}


def test_each_row_comes_before_the_next_record_is_sent():
    with subprocess.Popen(PIPED, **PIPES) as process, ThreadPoolExecutor(1) as reader:
        try:
            for number, record in enumerate([*corpus(3), {"text": None}], 1):
                process.stdin.write(json.dumps({"text": record["text"]}).encode() + b"\n")
                process.stdin.flush()
                row = json.loads(reader.submit(process.stdout.readline).result(timeout=60))
                assert row["id"] == f"<stdin>:{number}"
                assert row.get("summary") == (record["text"] and summarize(record["text"]))
            process.stdin.close()
            assert process.wait(timeout=60) == 1
        finally:
            process.kill()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "gbk", "utf-16"])
@pytest.mark.parametrize("shape", ["lines", "array"])
def test_a_pipe_gives_the_records_of_a_file(tmp_path, monkeypatch, encoding, shape):
    records = [{"text": record["text"]} for record in corpus(400)]
    lines = [json.dumps(record, ensure_ascii=False) for record in records]
    text = "\r\n".join([*lines[:200], "", "{broken", "[1]", *lines[200:]])
    if shape == "array":
        text = json.dumps(records, ensure_ascii=False, indent=1)
    (path := tmp_path / "in.jsonl").write_bytes(text.encode(encoding))
    reading = Reading("jsonl")
    with path.open() as file:
        monkeypatch.setattr(sys, "stdin", file)
        expected = list(read_records(["-"], reading))
    copy = "import shutil, sys; shutil.copyfileobj(open(sys.argv[1], 'rb'), sys.stdout.buffer)"
    with subprocess.Popen([sys.executable, "-c", copy, path], stdout=subprocess.PIPE) as process:
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(process.stdout))
        assert list(filter(None, piped_records(RecordReader(reading, alone=True)))) == expected
    assert expected[-1].text == records[-1]["text"]


def test_a_reader_that_stops_early_ends_the_run_quietly(archive):
    with archive[0].open() as file, subprocess.Popen(PIPED, **PIPES | {"stdin": file}) as process:
        assert process.stdout.readline() == archive[1].splitlines(True)[0]
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


def test_rows_sent_into_the_input_folder_are_not_read(tmp_path):
    write_jsonl(tmp_path / "in.jsonl", corpus(300))
    with (tmp_path / "out.jsonl").open("wb") as output:
        subprocess.run([*BATCH, tmp_path, "-o", "-", "--quiet"], stdout=output, check=True)
    assert len(read_jsonl(tmp_path / "out.jsonl")) == 300


@pytest.mark.parametrize("option", ["--resume", "--update"])
def test_printed_rows_cannot_be_taken_up_again(cli, option):
    status, output, messages = cli("batch", EXAMPLES / "article.txt", "-o", "-", option)
    assert (status, output) == (2, "") and "writes a file" in messages
