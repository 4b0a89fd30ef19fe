import json
import pickle

import pytest

from summarizer import SiteKeywords, Summarizer, SummarizerError, keywords
from tests.samples import ARTICLE, FIXTURES, SAMPLES, corpus, write_jsonl
from training import train_tags
from training.cli import main

TAGS = ["交通", "财经", "健康", "体育"]


def tagged(count, seed=0):
    return [r | {"keywords": [TAGS[n % 4]]} for n, r in enumerate(corpus(count, seed))]


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    records = tagged(40)
    for record in records[::2]:
        record["keywords"] = f"{record['keywords'][0]}；民生"
    folder = tmp_path_factory.mktemp("site") / "model"
    train_tags(records, folder)
    return Summarizer(folder)


def test_tags_are_assigned_though_the_article_never_uses_them(site):
    transit, market = (record["text"] for record in corpus(2, seed=7))
    assert set(site.keywords(transit, method="site")) == {"交通", "民生"}
    (only,) = site.extract_keywords(market, method="site")
    assert only.text == "财经" and only.implied and only.score > 0.5


def test_word_vectors_reach_words_that_no_example_has(site):
    assert site.keywords("篮球运动员获得奥运金牌。", method="site", top=1) == ["体育"]


def test_settings_list_every_tag_or_only_some(site):
    assert len(site.keywords(ARTICLE, method=SiteKeywords(least=0))) == 5
    assert site.keywords(ARTICLE, method=SiteKeywords(among=("体育",))) == ["体育"]
    with pytest.raises(SummarizerError, match=r"unknown tag '军事'; choose from: .*体育"):
        site.keywords(ARTICLE, method=SiteKeywords(among=("军事",)))


def test_the_tags_survive_pickling(site):
    copy = pickle.loads(pickle.dumps(site))
    assert copy.keywords(ARTICLE, method="site") == site.keywords(ARTICLE, method="site")


def test_the_command_scores_held_out_articles_and_accounts_for_the_rest(cli, small_model, tmp_path):
    extra = [{"text": "雷达和导弹亮相。", "keywords": ["军事"]}, {"text": "没有标签。"}]
    path = write_jsonl(tmp_path / "tagged.jsonl", [*tagged(20), *tagged(4), *extra])
    options = ["--model", small_model, "-o", tmp_path / "model"]
    status, report, _ = cli("tags", path, *options, main=main)
    assert status == 1 and "tagged.jsonl:26: it has no keywords" in report
    assert "Learned 4 tags from 21 articles" in report and "under 3 examples: 军事" in report
    assert "On 21 articles held out, the best tag is right for 95.2%" in report


def test_a_tag_outside_the_list_fails_its_record(small_model, tmp_path):
    (listed := tmp_path / "tags.txt").write_text("交通\n財經\n健康\n", "utf-8-sig")
    report = train_tags(tagged(16), tmp_path / "model", model=small_model, tags=listed)
    assert set(report.examples) == {"交通", "財經", "健康"}
    assert len(report.failures) == 4 and "record 4: unknown tag '体育'" in report.failures[0]


@pytest.mark.parametrize(
    ("records", "options", "message"),
    [
        (tagged(8), {}, "too few examples: found 8 .*these have fewer: .*体育"),
        (tagged(16), {"tags": [*TAGS, "军事"]}, "these have fewer: 军事"),
        (corpus(8), {}, "found 0 tagged articles.*has no keywords"),
        ([*tagged(4), {"text": SAMPLES["en"], "keywords": ["a"]}], {}, "several languages"),
        (tagged(16), {"tags": []}, "list of tags is empty"),
    ],
)
def test_bad_input_leaves_no_model(tmp_path, records, options, message):
    with pytest.raises(SummarizerError, match=message):
        train_tags(records, tmp_path / "model", **options)
    assert not (tmp_path / "model").exists()


def test_a_model_without_tags_says_how_to_get_them():
    with pytest.raises(SummarizerError, match="summarizer-train tags"):
        keywords(ARTICLE, method="site")


def test_saved_tags_open_with_the_same_results():
    """Never regenerate this fixture: it stands for the models that users have saved."""
    site = Summarizer(FIXTURES / "model-format-1-tags")
    for case in json.loads((FIXTURES / "model-format-1-tags.json").read_bytes()):
        found = site.extract_keywords(case["text"], method=SiteKeywords(least=0))
        assert {k.text: k.score for k in found} == pytest.approx(case["scores"], abs=1e-3)
