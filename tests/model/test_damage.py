"""Whatever a model's files hold, it works or is refused."""

import io
import json
import math
from contextlib import suppress
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra import numpy as arrays

from summarizer import Summarizer, SummarizerError
from summarizer.model import load_model, save_model, storage
from tests.samples import (
    FIXTURES,
    corpus,
)

MODEL = FIXTURES / "model-format-1"


json_values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.sampled_from(["", "zh", "ko"]),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.just("head"), inner),
    max_leaves=3,
)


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


@pytest.mark.parametrize("value", [4e37, np.nan])
def test_vectors_that_would_overflow_are_refused(folder, value):
    model = load_model(MODEL)
    save_model(replace(model, vectors=np.full(model.vectors.shape, value)), folder, overwrite=True)
    with pytest.raises(SummarizerError, match="a word vector is out of range"):
        load_model(folder)
