import shutil
from dataclasses import replace

import numpy as np
import pytest
from gensim.models import KeyedVectors

from summarizer import Summarizer, SummarizerError
from summarizer.model import bundled_model, load_model, save_model
from tests.samples import FIXTURES, SAMPLES, THEMES, corpus, write_jsonl
from tests.training.test_tags import tagged
from training import export, train, train_tags
from training.cli import main
from training.corpus import pipeline
from training.report import nearest_neighbours

QUICK = {"workers": 1, "epochs": 2, "passes": 1}
# Here, 磁浮 takes the place of 地铁.
NEXT_MONTH = [record["text"].replace("地铁", "磁浮") for record in corpus(24, seed=3)]


@pytest.fixture
def folder(small_model, tmp_path):
    return shutil.copytree(small_model, tmp_path / "model")


def test_an_update_adds_words_and_moves_none(cli, folder, tmp_path):
    old, path = (
        load_model(folder),
        write_jsonl(tmp_path / "new.jsonl", [{"text": t} for t in NEXT_MONTH]),
    )
    status, report, _ = cli("corpus", path, "-o", folder, "--update", "--workers", 1, main=main)
    new, count = load_model(folder), len(old.words)
    assert status == 0 and "Added 1 words" in report and new.words == [*old.words, "磁浮"]
    assert np.array_equal(new.vectors[:count], old.vectors) and new.corpus["articles"] == 124
    assert set(nearest_neighbours(new, ["磁浮"], 3)["磁浮"]) <= set(THEMES["transit"])
    text = corpus(1, seed=9)[0]["text"]
    assert Summarizer(old).vector(text) @ Summarizer(new).vector(text) > 0.99
    (topic,) = Summarizer(old).topics(text, top=1)
    assert Summarizer(new).topics(text)[0].id == topic.id == new.topic_log_counts[-1].argmax() + 1


def test_an_update_of_an_empty_folder_starts_from_the_bundled_model(tmp_path):
    report = train(NEXT_MONTH, tmp_path / "site", update=True, user_dict=["磁浮和"], workers=1)
    words, bundled = load_model(tmp_path / "site").words, bundled_model("zh").words
    assert words[: len(bundled)] == bundled and "磁浮和" in words
    assert report.words_known["new model"] > report.words_known["bundled model"]


def test_a_word_of_one_article_is_not_known_when_that_is_held_out(tmp_path):
    texts = [record["text"] for record in corpus(30)]
    assert train(texts, tmp_path / "a", **QUICK).words_known["new model"] == 1
    texts[0] += "长颈鹿带动了长颈鹿，长颈鹿影响了长颈鹿。"
    report = train(texts, tmp_path / "b", **QUICK)
    assert "长颈鹿" in load_model(tmp_path / "b").words and report.words_known["new model"] < 1


def test_retraining_keeps_every_part_unless_it_is_fresh(tmp_path):
    folder = shutil.copytree(FIXTURES / "model-format-1-hybrid", tmp_path / "model")
    train_tags(tagged(12), folder, overwrite=True)
    old, text = load_model(folder), corpus(1, seed=4)[0]["text"]
    report = train(NEXT_MONTH, folder, overwrite=True, dimensions=6, **QUICK)
    new = load_model(folder)
    assert report.kept == ["fitted weights", "dictionary", "hybrid network", "site tags"]
    assert "of the older model's words are gone; --update" in str(report)
    assert (new.weights, new.tokenizer, new.writer) == (old.weights, old.tokenizer, old.writer)
    before, after = (Summarizer(m).extract_keywords(text, method="site") for m in (old, new))
    assert before == after and new.vectors.shape[1] == 6

    train(NEXT_MONTH, folder, overwrite=True, fresh=True, **QUICK)
    new = load_model(folder)
    assert not (new.weights or new.tokenizer.user_dict or new.writer or new.site_tags)


def test_retraining_from_another_model_keeps_what_only_the_folder_has(small_model, tmp_path):
    folder = shutil.copytree(FIXTURES / "model-format-1-hybrid", tmp_path / "model")
    train(NEXT_MONTH, folder, base=small_model, overwrite=True, **QUICK)
    assert load_model(folder).writer and load_model(folder).tokenizer.user_dict


def test_what_another_run_saved_meanwhile_is_not_lost(folder, monkeypatch):
    def overtaken(model):
        save_model(replace(load_model(folder), weights={"x": {"y": 1}}), folder, overwrite=True)
        return [["地铁"]]

    monkeypatch.setattr(pipeline, "topic_words", overtaken)
    with pytest.raises(SummarizerError, match="another run changed the model"):
        train(NEXT_MONTH, folder, update=True, workers=1)
    assert load_model(folder).weights == {"x": {"y": 1}}


@pytest.mark.parametrize(
    ("articles", "options", "message"),
    [
        (NEXT_MONTH, {"update": True, "dimensions": 50}, "dimensions is 50, but .* has 120"),
        (NEXT_MONTH, {"update": True, "fresh": True}, "takes no --fresh"),
        (NEXT_MONTH[:3], {"update": True}, "3 usable articles"),
        ([SAMPLES["en"]], {"overwrite": True}, "seems to be English.*--fresh"),
        (NEXT_MONTH, {"overwrite": True, "language": "en"}, "is for 'zh', not 'en'.*--fresh"),
    ],
)
def test_a_wrong_call_leaves_the_old_model(folder, articles, options, message):
    old = load_model(folder).fingerprint
    with pytest.raises(SummarizerError, match=message):
        train(articles, folder, workers=1, **options)
    assert load_model(folder).fingerprint == old


def test_gensim_opens_the_export_and_training_takes_it_back(cli, tmp_path):
    train(corpus(30), tmp_path / "model", user_dict=["和 地铁", "Model 3"], **QUICK)
    model = load_model(tmp_path / "model")
    model = replace(model, words=[*model.words[:-1], "model 3"])
    save_model(model, tmp_path / "model", overwrite=True)
    assert cli("export", tmp_path / "model", "-o", tmp_path / "out", main=main)[0] == 0
    loaded = KeyedVectors.load_word2vec_format(tmp_path / "out/vectors.txt")
    assert np.array_equal(loaded.vectors.astype(np.float16), model.vectors)
    assert "--overwrite" in cli("export", tmp_path / "model", "-o", tmp_path / "out", main=main)[2]

    loaded.save_word2vec_format(str(tmp_path / "out/vectors.bin"), binary=True)
    for name in ("vectors.txt", "vectors.bin"):
        train(NEXT_MONTH, tmp_path / name, vectors=tmp_path / "out" / name, **QUICK)
        new = load_model(tmp_path / name)
        assert new.words[: len(model.words)] == model.words and "磁浮" in new.words
        assert np.array_equal(new.vectors[: len(model.words)], model.vectors)


def test_the_export_has_the_arguments_of_pyldavis(small_model, tmp_path):
    saved, model = np.load(export(small_model, tmp_path).topics), load_model(small_model)
    assert saved["vocab"].tolist() == model.words
    assert saved["topic_term_dists"][1].argmax() == model.topics.top_words(1, 1)[0]
    assert saved["topic_term_dists"].sum(axis=1) == pytest.approx(1)
    sizes = saved["doc_lengths"] @ saved["doc_topic_dists"]
    assert sizes @ saved["topic_term_dists"] == pytest.approx(saved["term_frequency"])


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (None, "no such vectors file"),
        (b"", "damaged or not in word2vec's format"),
        ("地铁 1 2\n".encode(), "damaged or not in word2vec's format"),
        ("2 2\n地铁 1 2\n".encode(), "damaged.*unexpected end"),
        ("1 3\n地铁 1 2\n".encode(), "damaged"),
        ("1 2\n地铁 1 2\n".encode("gbk"), "must be UTF-8"),
        ("1 2\n地铁 1 nan\n".encode(), "not finite"),
        (b"1 2\nsubway 1 2\n", "knows only 0%"),
    ],
)
def test_a_bad_vectors_file_is_named(tmp_path, content, message):
    if content is not None:
        (tmp_path / "vectors.txt").write_bytes(content)
    with pytest.raises(SummarizerError, match=message):
        train(NEXT_MONTH, tmp_path / "model", vectors=tmp_path / "vectors.txt", **QUICK)
    assert not (tmp_path / "model").exists()
