import inspect
import json
import multiprocessing
import os
import pickle
import sqlite3
import subprocess
import sys
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from dataclasses import replace
from itertools import count, islice

import pytest

import summarizer
import training
from summarizer import (
    Default,
    Failure,
    Summarizer,
    SummarizerError,
    Word2VecLda,
    extract,
    extract_keywords,
    extract_many,
    keywords,
    summarize,
)
from tests.samples import ARTICLE, corpus

TEXTS = [record["text"] for record in corpus(40)]


def test_the_example_article():
    summary = extract(ARTICLE)
    assert summary.text.startswith("青川市地铁四号线2日正式开通运营")
    assert (summary.language, summary.method, summary.truncated, summary.generated) == (
        "zh",
        "default",
        False,
        False,
    )
    assert summary.source is ARTICLE and len(summary.sentences) == 3
    assert summary.keywords == keywords(ARTICLE)
    assert (
        json.loads(json.dumps(summary.to_dict()))["summary"] == str(summary) == summarize(ARTICLE)
    )


@pytest.mark.parametrize(
    ("options", "kind", "message"),
    [
        ({"article": None}, TypeError, "article must be a string, not NoneType"),
        ({"article": ARTICLE.encode()}, TypeError, "not bytes"),
        ({"title": 5}, TypeError, "title must be a string"),
        ({"sentences": 0}, ValueError, "sentences must be at least 1, not 0"),
        ({"sentences": 1.5}, TypeError, "whole number"),
        ({"sentences": True}, TypeError, "whole number"),
        ({"max_chars": -1}, ValueError, "max_chars must be at least 1"),
        ({"ratio": 0}, ValueError, "above 0"),
        ({"ratio": float("nan")}, ValueError, "nan"),
        ({"ratio": 0.5, "sentences": 2}, ValueError, "not both"),
        ({"method": "best"}, ValueError, "'best'; choose from: default, .*word2vec-lda"),
        ({"settings": {"haed": 1}}, ValueError, "'haed'; choose from: .*head"),
        ({"settings": {"head": "high"}}, TypeError, "head must be a number"),
        ({"settings": {"damping": 1}}, ValueError, "between 0 and 0.99"),
        ({"language": "fr"}, ValueError, "'fr'; choose from: zh"),
        ({"markup": "xml"}, ValueError, "auto, html, markdown, text"),
        ({"article": "地" * 2_000_001}, ValueError, "the limit is 2,000,000"),
        (
            {"article": "東京の地下鉄は今日から新しい路線で運転を始めました。"},
            ValueError,
            "Japanese",
        ),
        ({"article": "Сегодня открылась новая линия метро."}, ValueError, "script other than"),
    ],
)
def test_bad_input_names_its_cause(options, kind, message):
    with pytest.raises(SummarizerError, match=message) as caught:
        summarize(**{"article": ARTICLE, **options})
    assert isinstance(caught.value, kind)


def test_the_length_limit_can_be_set():
    with pytest.raises(SummarizerError, match="the limit is 10"):
        Summarizer(max_length=10).summarize(ARTICLE)


def test_chinese_full_of_tickers_is_chinese():
    assert extract("AAPL、MSFT、NVDA、GOOGL、AMZN和TSLA周五全线上涨。").language == "zh"


def test_a_model_rejects_only_a_clear_mismatch(small_model):
    assert Summarizer(small_model).summarize("iPhone 18 Pro Max发布。") == "iPhone 18 Pro Max发布。"
    with pytest.raises(SummarizerError, match="seems to be English, and the model is for Chinese"):
        Summarizer(small_model).summarize("The city opened its fourth metro line on Friday.")


def test_an_article_is_never_taken_for_a_path():
    assert summarize(__file__, language="zh") == __file__


def test_settings_by_object_and_by_name_agree():
    by_name = extract(ARTICLE, method="word2vec-lda", settings={"tail": 5})
    assert by_name == extract(ARTICLE, method=Word2VecLda(tail=5))
    assert "五号线" in by_name.text


def test_the_fingerprint_follows_words_and_settings():
    plain = extract(ARTICLE).model
    assert plain == Summarizer().model().fingerprint == extract(ARTICLE, method=Default()).model
    changed = [
        Summarizer(user_dict=["四号线"]).extract(ARTICLE),
        Summarizer(user_dict=["五号线"]).extract(ARTICLE),
        Summarizer(stopwords=["地铁"]).extract(ARTICLE),
        Summarizer(segmenter="jieba").extract(ARTICLE),
        extract(ARTICLE, settings={"head": 0.9}),
    ]
    assert len({plain, *(summary.model for summary in changed)}) == 6


@pytest.mark.parametrize("package", [summarizer, training])
def test_every_exported_name_explains_itself(package):
    for name in package.__all__:
        value = getattr(package, name)
        assert value.__doc__ and not value.__doc__.startswith(f"{name}("), name
        if inspect.isroutine(value):
            assert "**" not in str(inspect.signature(value)), name


def test_a_summary_is_pickled_even_if_its_keywords_cannot_be_found():
    def missing():
        raise SummarizerError("install the extra")

    summary = pickle.loads(pickle.dumps(replace(extract(ARTICLE), find_keywords=missing)))
    assert summary.text == summarize(ARTICLE)
    with pytest.raises(SummarizerError, match="install the extra"):
        _ = summary.keywords


def test_implied_keywords_come_only_on_request():
    text = "股票和债券今天下跌，基金纷纷减持。"
    assert all(k.text in text and not k.implied for k in extract_keywords(text, method="lda"))
    found = extract_keywords(text, implied=True, top=8)
    assert len(found) == 8 and any(keyword.implied for keyword in found)
    assert all(keyword.implied == (keyword.text not in text) for keyword in found)
    assert [k.score for k in found] == sorted((k.score for k in found), reverse=True)


def test_threads_and_call_order_change_nothing():
    expected = [extract(text) for text in TEXTS]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(extract, TEXTS[::-1]))[::-1] == expected


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
@pytest.mark.parametrize(
    "start", sorted({"fork", "spawn"} & set(multiprocessing.get_all_start_methods()))
)
def test_a_summarizer_travels_to_other_processes(start, small_model):
    summarizer = Summarizer(small_model, user_dict=["地铁和列车"])
    expected = [summarizer.extract(text) for text in TEXTS[:4]]
    with ProcessPoolExecutor(1, multiprocessing.get_context(start)) as pool:
        found = list(pool.map(summarizer.extract, TEXTS[:4]))
    assert found == expected
    assert found[0].keywords == expected[0].keywords


def test_a_pickled_summary_leaves_the_model_behind():
    assert len(pickle.dumps(extract(ARTICLE))) < 10_000


@pytest.mark.parametrize("workers", [1, 2])
def test_many_in_order_with_failures_in_place(workers):
    records = [*TEXTS, {"id": "a", "正文": ARTICLE, "Title": "五号线"}, {"id": "b"}, 7]
    *good, titled, no_text, number = extract_many(records, workers=workers, sentences=2)
    assert good == [extract(text, sentences=2) for text in TEXTS]
    assert titled == extract(ARTICLE, title="五号线", sentences=2)
    assert titled.keywords == keywords(ARTICLE, title="五号线")
    assert no_text.id == "b" and "record 42: no text column" in no_text.error
    assert isinstance(number, Failure)


@pytest.mark.parametrize("workers", [1, 2])
def test_many_is_lazy(workers):
    endless = (TEXTS[number % 40] for number in count())
    assert [s.text for s in islice(extract_many(endless, workers=workers), 3)] == list(
        map(summarize, TEXTS[:3])
    )


@pytest.mark.parametrize("workers", [1, 2])
def test_many_gives_what_it_read_before_its_source_failed(workers):
    def failing():
        yield from TEXTS[:10]
        raise ConnectionError

    found = []
    with pytest.raises(ConnectionError):
        found.extend(extract_many(failing(), workers=workers))
    assert len(found) == 10


def test_many_reads_a_database_cursor():
    cursor = sqlite3.connect(":memory:").execute("select 1 as id, ? as body", [ARTICLE])
    assert [summary.text for summary in extract_many(cursor, workers=2)] == [summarize(ARTICLE)]


@pytest.mark.parametrize(("records", "options"), [(ARTICLE, {}), ([], {"sentences": 0})])
def test_many_refuses_a_wrong_call_at_once(records, options):
    with pytest.raises(SummarizerError):
        extract_many(records, **options)


def test_the_library_is_quiet_and_light(tmp_path):
    script = (
        "import sys, logging, summarizer as s\n"
        "s.summarize('地铁今天开通。'); s.Summarizer(segmenter='jieba').keywords('地铁今天开通。')\n"
        "assert not {'gensim', 'torch', 'transformers', 'training'} & set(sys.modules) and not logging.root.handlers"
    )
    result = subprocess.run(
        [sys.executable, "-c", script],
        capture_output=True,
        env={**os.environ, "TMPDIR": str(tmp_path)},
    )
    assert (result.returncode, result.stdout, result.stderr) == (0, b"", b"")
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    "call",
    ["summarizer.summarize('地铁开通。', method='summrank')", "training.train_hybrid([], 'm')"],
)
def test_a_missing_extra_gives_its_install_command(call):
    script = f"import sys; sys.modules['torch'] = None; import summarizer, training; {call}"
    error = subprocess.run([sys.executable, "-c", script], capture_output=True).stderr.decode()
    assert "MissingExtra" in error and 'pip install ".[neural]"' in error
