"""Seeded properties of the whole library."""

import multiprocessing
import subprocess
import sys
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor

import pytest
from hypothesis import given
from hypothesis import strategies as st

from summarizer import extract, extract_keywords
from tests.samples import (
    ARTICLE,
    BUNDLED_KEYWORD_METHODS,
    CORE_METHODS,
    SAMPLES,
    corpus,
    write_jsonl,
)

SCRAPS = [*ARTICLE.split("，"), *SAMPLES["en"].split()[:40], *"。！\n“”（ \0\ud800😀·가"]


def results(text, language, method, keyword_method):
    summary = extract(text, language=language, method=method, max_chars=90)
    found = extract_keywords(text, language=language, method=keyword_method)
    return summary.to_dict(), found


@pytest.fixture(scope="module")
def other_process():
    """A new interpreter, in which strings have other hashes."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        yield pool


@given(
    st.lists(st.sampled_from(SCRAPS), max_size=40).map("".join),
    st.sampled_from(["zh", "en"]),
    st.sampled_from(CORE_METHODS),
    st.sampled_from(BUNDLED_KEYWORD_METHODS),
)
def test_results_repeat_across_threads_and_processes(other_process, text, code, method, keywords):
    call = (results, text, code, method, keywords)
    with ThreadPoolExecutor(2) as threads:
        futures = [pool.submit(*call) for pool in (threads, threads, other_process)]
        assert [future.result() for future in futures] == [results(*call[1:])] * 3


@pytest.mark.parametrize(
    ("module", "command"), [("summarizer.cli", ["batch"]), ("training.cli", ["corpus"])]
)
def test_the_commands_work_where_processes_are_spawned(tmp_path, module, command):
    script = (
        "import multiprocessing, sys; multiprocessing.set_start_method('spawn', force=True)\n"
        f"from {module} import main; sys.exit(main())"
    )
    path, output = write_jsonl(tmp_path / "in.jsonl", corpus(40)), tmp_path / "out.jsonl"
    options = [path, "-o", output, "--workers", "2"]
    done = subprocess.run([sys.executable, "-c", script, *command, *options], capture_output=True)
    assert done.returncode == 0 and b"40 " in done.stdout + done.stderr and output.exists()
