"""Seeded properties of the whole library, and the faults that fuzzing has found."""

import io
import json
import math
import multiprocessing
import re
import subprocess
import sys
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import suppress
from dataclasses import replace
from zipfile import ZipFile

import numpy as np
import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra import numpy as arrays

from summarizer import Summarizer, SummarizerError, extract, extract_keywords
from summarizer.model import load_model, save_model, storage
from summarizer.model.vocabulary import Vocabulary
from tests.samples import (
    ARTICLE,
    BUNDLED_KEYWORD_METHODS,
    CORE_METHODS,
    FIXTURES,
    SAMPLES,
    corpus,
    write_jsonl,
)

MODEL = FIXTURES / "model-format-1"
SCRAPS = [*ARTICLE.split("，"), *SAMPLES["en"].split()[:40], *"。！\n“”（ \0\ud800😀·가"]

json_values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.sampled_from(["", "zh", "ko"]),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.just("head"), inner),
    max_leaves=3,
)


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


@given(
    st.lists(st.text("ac捡地", max_size=4), min_size=1, unique=True),
    st.lists(st.text("ac捡地", max_size=4)),
)
def test_the_vocabulary_against_a_list(words, wanted):
    expected = [words.index(word) if word in words else -1 for word in wanted]
    assert Vocabulary(words).rows(wanted).tolist() == expected


def works_or_is_refused(folder):
    with suppress(SummarizerError):
        summarizer, text = Summarizer(folder), corpus(1)[0]["text"]
        assert all(math.isfinite(s.score) for s in summarizer.extract(text).candidates)
        for method in ("default", "lda"):
            assert all(
                math.isfinite(k.score) for k in summarizer.extract_keywords(text, method=method)
            )


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("changed")


@given(st.data(), json_values)
def test_any_value_in_a_manifest_works_or_is_refused(folder, data, value):
    save_model(load_model(MODEL), folder, overwrite=True)
    intact = (folder / "manifest.json").read_bytes()
    node = manifest = json.loads(intact)
    manifest["weights"]["word2vec-lda"] = {"head": 0.9}
    key = data.draw(st.sampled_from([*manifest, *["weights", "corpus"] * 6]))
    while isinstance(node[key], dict | list) and node[key] and data.draw(st.integers(0, 3)):
        node = node[key]
        key = data.draw(st.sampled_from(list(node) if isinstance(node, dict) else [0]))
    node[key] = value
    (folder / "manifest.json").write_text(json.dumps(manifest))
    try:
        works_or_is_refused(folder)
    finally:
        (folder / "manifest.json").write_bytes(intact)


@pytest.mark.filterwarnings("ignore::RuntimeWarning")
@given(st.data(), st.sampled_from(storage._ARRAYS), st.sampled_from(["f2", "f8", "i4", "U1"]))
def test_any_array_in_a_model_works_or_is_refused(folder, data, name, dtype):
    model = load_model(MODEL)
    shapes = st.just(getattr(model, name).shape) | arrays.array_shapes(min_dims=0, min_side=0)
    changed = replace(model, **{name: data.draw(arrays.arrays(dtype, shapes))})
    save_model(changed, folder, overwrite=True)
    works_or_is_refused(folder)


def test_an_array_with_a_broken_header_is_named(folder, monkeypatch):
    np.save(buffer := io.BytesIO(), np.ones(4))
    monkeypatch.setattr(storage, "_npy", lambda array: buffer.getvalue().replace(b",)", b", "))
    save_model(load_model(MODEL), folder, overwrite=True)
    with pytest.raises(SummarizerError, match="is damaged"):
        load_model(folder)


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


def test_a_workbook_without_sheets_is_refused(cli, tmp_path):
    openpyxl.Workbook().save(path := tmp_path / "whole.xlsx")
    with ZipFile(path) as whole, ZipFile(tmp_path / "empty.xlsx", "w") as empty:
        for name in whole.namelist():
            empty.writestr(name, re.sub(rb"<sheet .*?/>", b"", whole.read(name)))
    status, _, message = cli("summarize", tmp_path / "empty.xlsx")
    assert status == 2 and "no sheets" in message
