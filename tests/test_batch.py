import csv
import json
import os
import signal
import subprocess
import sys
import time

import openpyxl
import pyarrow.parquet
import pytest

from summarizer import SummarizerError, keywords, summarize
from summarizer.parallel import map_records
from summarizer.records import Failure, Record
from tests.samples import ARTICLE, corpus, read_jsonl, write_jsonl

posix = pytest.mark.skipif(os.name != "posix", reason="sends POSIX signals")
AWKWARD = [
    {"id": "000001", "text": "=1+2是一道算术题。", "Section": "@home", "views": 3},
    {"id": "12345678901234567890", "text": ARTICLE, "Section": "a\ud800", "views": -4},
    {"id": "x", "text": None},
]


@pytest.fixture(scope="module")
def archive(tmp_path_factory):
    """An input long enough to interrupt, and the bytes of an unbroken run."""
    from summarizer.cli import main

    folder = tmp_path_factory.mktemp("archive")
    path = write_jsonl(folder / "in.jsonl", [*corpus(500), {"id": "bad"}] * 8)
    main(["batch", str(path), "-o", str(folder / "out.jsonl"), "--quiet", "--workers", "1"])
    return path, (folder / "out.jsonl").read_bytes()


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


def start(path, output, *options, **how):
    """A batch in its own process, returned once it has written some rows."""
    command = [sys.executable, "-m", "summarizer", "batch", path, "-o", output, *options]
    process = subprocess.Popen(command, stderr=subprocess.PIPE, text=True, **how)
    journal = output.with_name(f".{output.name}.partial")
    while process.poll() is None and not (journal.exists() and journal.stat().st_size > 20_000):
        time.sleep(0.005)
    return process


def test_json_lines(awkward):
    first, second, third = read_jsonl(awkward("jsonl"))
    assert first["id"] == "000001"
    assert second == {
        "id": AWKWARD[1]["id"],
        "summary": summarize(ARTICLE),
        "keywords": keywords(ARTICLE, top=2),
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
        "Section",
        "views",
        "error",
    ]
    assert (first[0], first[1], first[3]) == ("\t000001", "'=1+2是一道算术题。", "'@home")
    assert (second[0], second[4]) == ("\t12345678901234567890", "-4")


def test_xlsx_keeps_text_as_text(awkward):
    row = openpyxl.load_workbook(awkward("xlsx")).active[2]
    assert [(cell.value, cell.data_type) for cell in row[:2]] == [
        ("000001", "s"),
        ("=1+2是一道算术题。", "s"),
    ]
    assert row[4].value == 3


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
        in openpyxl.load_workbook(tmp_path / "out.xlsx").active["C2"].value
    )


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
    assert (
        "the options changed" in cli("batch", path, "-o", output, "--resume", "--sentences", 1)[2]
    )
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
    import resource

    (path, expected), output = archive, tmp_path / "out.jsonl"
    process = start(
        path, output, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (50_001, 50_001))
    )
    messages = process.communicate(timeout=30)[1]
    assert process.returncode == 2 and "cannot write" in messages and "--resume" in messages
    cli("batch", path, "-o", output, "--resume")
    assert output.read_bytes() == expected


def test_standard_input_cannot_be_resumed(cli, tmp_path):
    assert "standard input" in cli("batch", "-", "-o", tmp_path / "out.jsonl", "--resume")[2]


def dies_of_poison(records):
    if any(record.text == "poison" for record in records):
        os._exit(1)
    return [record.id for record in records]


def always_dies(records):
    os._exit(1)


def test_a_record_that_kills_its_worker_fails_alone():
    records = [Record(f"line {n}", n, "poison" if n == 20 else "") for n in range(300)]
    results = [result for _, result in map_records(dies_of_poison, records, 2)]
    assert results.pop(20) == Failure(20, "line 20: this record keeps killing its worker")
    assert results == [n for n in range(300) if n != 20]


def test_workers_that_always_die_end_the_run():
    with pytest.raises(SummarizerError, match="keep dying"):
        list(map_records(always_dies, [Record("line 1", 1)], 2))


@pytest.fixture
def cluster(tmp_path):
    """A real scheduler and two workers on loopback, each in a folder of its own."""
    dask = [sys.executable, "-m", "dask"]
    common = [
        "--host",
        "127.0.0.1",
        "--no-dashboard",
        "--dashboard-address",
        "127.0.0.1:0",
        "--scheduler-file",
        tmp_path / "scheduler.json",
    ]
    quiet = {"stderr": subprocess.DEVNULL, "cwd": tmp_path}
    processes = [subprocess.Popen([*dask, "scheduler", "--port", "0", *common], **quiet)]
    processes += [
        subprocess.Popen([*dask, "worker", "--nthreads", "1", "--no-nanny", *common], **quiet)
        for _ in range(2)
    ]
    try:
        from distributed import Client

        with Client(scheduler_file=tmp_path / "scheduler.json") as client:
            client.wait_for_workers(2, timeout=60)
        yield json.loads((tmp_path / "scheduler.json").read_text())["address"], processes[1]
    finally:
        for process in processes:
            process.kill()
            process.wait()


def test_a_cluster_survives_the_loss_of_a_worker(archive, cluster, tmp_path):
    from training import train

    (path, expected), (address, worker), output = archive, cluster, tmp_path / "out.jsonl"
    process = start(path, output, "--scheduler", address)
    worker.kill()
    assert process.poll() is None
    assert "8 failed" in process.communicate(timeout=120)[1]
    assert output.read_bytes() == expected

    quick = {"workers": 1, "epochs": 1, "passes": 1}
    remote = train(corpus(30), tmp_path / "remote", scheduler=address, **quick)
    assert remote.fingerprint == train(corpus(30), tmp_path / "local", **quick).fingerprint


def test_a_run_that_fails_before_its_first_row_blocks_no_other(cli, tmp_path):
    command = ["batch", write_jsonl(tmp_path / "in.jsonl", corpus(3)), "-o", tmp_path / "out.csv"]
    status, _, messages = cli(*command, "--method", "hybrid")
    assert status == 2 and "summarizer-train hybrid" in messages and "--resume" not in messages
    assert cli(*command)[0] == 0
