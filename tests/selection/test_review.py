import pytest

from summarizer import extract, extract_many
from tests.samples import ARTICLE
from tests.selection.rated import draft, rated

TEXT = "青川地铁四号线今天开通。沿线公交票价全面下调一成。"


def test_a_plain_story_passes():
    summary = extract(ARTICLE, max_chars=120)
    assert summary.review == () and summary.to_dict()["review"] == []


@pytest.mark.parametrize(
    ("title", "ratings", "expected"),
    [
        ("地铁四号线开通", {}, ()),
        ("公交票价全面下调", {}, ("title_missing",)),
        ("大事发生了，快来看", {}, ()),
        (None, {"opening": "-开通 -下调"}, ("low_confidence",)),
    ],
)
def test_reasons(title, ratings, expected):
    made = draft(rated(TEXT, title, **{"news": "开通", **ratings}), max_chars=12)
    assert (made.text, made.review()) == (TEXT[:12], expected)


@pytest.mark.parametrize("text", ["（责任编辑：何远）", "", "。。。"])
def test_no_prose(text):
    assert "no_prose" in extract(text).review


@pytest.mark.parametrize("workers", [1, 2])
def test_reasons_and_ids_come_back_from_workers(workers):
    (summary,) = extract_many([{"id": "a7", "text": ARTICLE}], workers=workers, max_chars=8)
    assert summary.id == "a7" and "forced_cut" in summary.review
