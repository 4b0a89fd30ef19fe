import gzip
import json

import pytest

from summarizer import SummarizerError
from summarizer.model import load_model
from tests.samples import THEMES, corpus
from training import fit_weights, train
from training.cli import main
from training.report import nearest_neighbours, topic_words

QUICK = {"workers": 1, "epochs": 2, "passes": 1}


def test_a_hundred_articles_give_a_sensible_model(small_model):
    model = load_model(small_model)
    assert model.vectors.shape[1] == 120
    assert set(nearest_neighbours(model, ["地铁"], 3)["地铁"]) <= set(THEMES["transit"])
    assert any(set(top) <= set(theme) for top in topic_words(model, 4) for theme in THEMES.values())


def test_a_seed_repeats_with_one_worker(tmp_path):
    prints = [
        train(corpus(30), tmp_path / str(n), seed=seed, **QUICK).fingerprint
        for n, seed in enumerate([1, 1, 2])
    ]
    assert prints[0] == prints[1] != prints[2]


@pytest.mark.parametrize("segmenter", ["jieba-rs", "jieba"])
def test_the_command_accounts_for_every_record(cli, tmp_path, segmenter):
    (inputs := tmp_path / "in").mkdir()
    records = corpus(40)
    (inputs / "one.txt").write_text(records[0]["text"], "gbk")
    lines = [json.dumps(record) for record in records] + [
        "{broken",
        '{"text": "。"}',
        '{"text": 5}',
    ]
    (inputs / "rest.jsonl.gz").write_bytes(gzip.compress("\n".join(lines).encode()))
    model = tmp_path / "model"
    status, report, messages = cli(
        "corpus",
        inputs,
        "--output",
        model,
        "--segmenter",
        segmenter,
        "--work-dir",
        tmp_path / "work",
        "--epochs",
        2,
        main=main,
    )
    assert status == 1
    assert "Read 44 records and trained on 40 articles" in report
    assert (
        "1 reprints, 1 empty, 2 failed" in report and "rest.jsonl.gz:41: not valid JSON" in report
    )
    assert "each held out in turn" in report and "bundled model" in report
    assert "Topics:" in report and "Nearest neighbours:" in report and "Tokenizing" in messages
    assert load_model(model).tokenizer.segmenter == segmenter
    assert list((tmp_path / "work").iterdir()) == []
    assert cli("summarize", inputs / "one.txt", "--model", model)[1].count("。") == 3


def test_a_generator_trains_like_a_list(tmp_path):
    texts = [record["text"] for record in corpus(30)]
    assert (
        train(iter(texts), tmp_path / "a", **QUICK).fingerprint
        == train(texts, tmp_path / "b", **QUICK).fingerprint
    )


def test_the_vocabulary_is_capped_and_a_sample_is_drawn(tmp_path):
    report = train(corpus(80), tmp_path / "m", max_words=35, sample=50, **QUICK)
    assert (report.vocabulary, report.articles) == (35, 50)


@pytest.mark.parametrize(
    ("inputs", "options", "message"),
    [
        (corpus(5), {}, "too small: it has 5 usable articles"),
        (["missing.jsonl"], {}, "no such file or folder: missing.jsonl"),
        (corpus(30), {"topics": 0}, "topics must be at least 1"),
        (corpus(30), {"segmenter": "other"}, "jieba-rs, jieba"),
    ],
)
def test_a_wrong_call_leaves_no_model(tmp_path, inputs, options, message):
    with pytest.raises(SummarizerError, match=message):
        train(inputs, tmp_path / "model", **options)
    assert not (tmp_path / "model").exists()


def test_an_existing_model_is_refused_before_any_reading(small_model):
    with pytest.raises(SummarizerError, match="already holds a model"):
        train(["missing.jsonl"], small_model)


def test_retraining_carries_an_older_model_over(tmp_path):
    train(
        corpus(30), tmp_path / "old", user_dict=["地铁 和"], stopwords=["了"], dimensions=8, **QUICK
    )
    fit_weights(corpus(40), tmp_path / "old", overwrite=True)
    train(corpus(30, seed=2), tmp_path / "new", base=tmp_path / "old", workers=1)
    old, new = load_model(tmp_path / "old"), load_model(tmp_path / "new")
    assert (new.tokenizer, new.weights, new.vectors.shape[1]) == (old.tokenizer, old.weights, 8)
