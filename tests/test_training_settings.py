import pytest

from summarizer import SummarizerError
from tests.samples import corpus
from training import TrainingSettings, train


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
