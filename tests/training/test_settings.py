from dataclasses import fields

import pytest

from summarizer import SummarizerError
from tests.samples import corpus
from training import (
    HybridSettings,
    ReaderSettings,
    TrainingSettings,
    train,
    train_hybrid,
    train_readers,
)


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("seed", 2**32),
        ("seed", -1),
        ("window", 2**31),
        ("topics", 0),
        ("epochs", 1.5),
        ("dimensions", None),
        ("skip_gram", 1),
    ],
)
def test_a_bad_setting_is_refused_by_name(name, value):
    with pytest.raises(SummarizerError, match=f"{name} must be"):
        TrainingSettings(**{name: value})


def test_the_largest_seed_trains(tmp_path):
    report = train(corpus(30), tmp_path / "model", seed=2**32 - 1, workers=1, epochs=1, passes=1)
    assert report.articles == 30


@pytest.mark.parametrize(
    ("function", "settings"),
    [(train, TrainingSettings), (train_hybrid, HybridSettings), (train_readers, ReaderSettings)],
)
def test_every_setting_is_an_argument_and_is_checked_before_any_reading(
    function, settings, tmp_path
):
    for setting in fields(settings):
        with pytest.raises(SummarizerError, match=f"{setting.name} must be"):
            function(["missing.jsonl"], tmp_path / "model", **{setting.name: "many"})
