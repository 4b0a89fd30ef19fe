"""Inputs of kinds that break other summarizers. The labels are model-labelled."""

import pytest

import summarizer
from summarizer import extract, split_sentences, summarize
from summarizer.languages import LANGUAGES
from tests.samples import CASES, REPORTED

TEXT = {case["id"]: case["text"] for case in CASES}


def having(key):
    cases = [case for case in CASES if key in case and case["lang"][:2] in LANGUAGES]
    return pytest.mark.parametrize("case", cases, ids=[case["id"] for case in cases])


@pytest.mark.parametrize("case", REPORTED, ids=[case["kind"] for case in REPORTED])
def test_reported(case):
    options = case.get("options", {}) | ({"title": case["title"]} if "title" in case else {})
    result = getattr(summarizer, case["call"])(case["text"], **options)
    assert result
    if "sentences" in case:
        assert [sentence.text for sentence in result] == case["sentences"]
    assert [text for text in case.get("must_contain", ()) if text not in result] == []
    assert [text for text in case.get("must_not_contain", ()) if text in result] == []


@having("sentences")
def test_sentences(case):
    found = split_sentences(case["text"])
    assert [sentence.text for sentence in found] == case["sentences"]
    for sentence in found:
        assert "".join(case["text"][sentence.start : sentence.end].split()) == "".join(
            sentence.text.split()
        )


@having("must_not_contain")
@pytest.mark.parametrize("budget", [{}, {"ratio": 1}, {"max_chars": 100}])
def test_boilerplate_stays_out(case, budget):
    summary = summarize(case["text"], **budget)
    assert summary
    assert [text for text in case["must_not_contain"] if text in summary] == []


@pytest.mark.parametrize("name", ["empty", "whitespace-only", "punct-only"])
def test_nothing_in_nothing_out(name):
    assert summarize(TEXT[name]) == summarize(TEXT[name], max_chars=5) == ""


def test_a_dateline_goes_and_its_sentence_stays():
    assert summarize(TEXT["zh-dateline"]).startswith("青川市地铁四号线2日正式开通运营，")


def test_sentences_that_only_resemble_boilerplate_stay():
    assert summarize(TEXT["zh-not-boiler"], ratio=1) == TEXT["zh-not-boiler"].replace("\n", "")


def test_one_sentence_is_its_own_summary():
    assert summarize(TEXT["zh-one-sentence"]) == TEXT["zh-one-sentence"]


@pytest.mark.parametrize("method", ["default", "word2vec-lda", "lead", "textrank", "bm25"])
def test_a_repeated_sentence_appears_once(method):
    assert summarize(TEXT["zh-duplicate"], ratio=1, method=method).count("正式开通运营") == 1


def test_text_without_a_boundary_is_cut_by_force():
    summary = extract(TEXT["zh-no-punct"], max_chars=30)
    assert summary.text == "青川市地铁四号线2日正式开通运营线路全长28.5公里共设…"
    assert summary.truncated


def test_a_long_first_sentence_is_cut_at_a_clause():
    summary = extract(TEXT["zh-long-first"], max_chars=60)
    assert summary.text.startswith("青川市地铁四号线2日正式开通运营，线路全长28.5公里")
    assert summary.text.endswith("。")
    assert summary.truncated and len(summary.text) <= 60


@pytest.mark.parametrize("count", [1, 2, 3, 4])
def test_no_reference_dangles(count):
    sentences = [sentence.text for sentence in split_sentences(TEXT["zh-dangling"])]
    chosen = {
        sentences.index(s.text) for s in extract(TEXT["zh-dangling"], sentences=count).sentences
    }
    assert chosen
    assert all(number - 1 in chosen for number in chosen if number >= 2)
