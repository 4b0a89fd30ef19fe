import json
import math
from itertools import product

import numpy as np
import pytest
from sklearn.feature_extraction.text import CountVectorizer, TfidfVectorizer
from sklearn.preprocessing import normalize

from summarizer import Summarizer, TextRankKeywords, extract, extract_keywords, keywords
from summarizer.keyword_methods.papers import key_phrases
from summarizer.keyword_methods.spans import Candidate, Spans
from tests.oracles import pagerank
from tests.samples import BUNDLED_KEYWORD_METHODS, SAMPLES, write_jsonl

NOUNS = [
    "station platform ticket ticket.",
    "ticket driver passenger.",
    "passenger station tunnel.",
    "driver tunnel station.",
]
NOUN_TEXT = "\n".join(NOUNS)
ABSTRACT = (
    "A support vector machine (SVM) is a classifier. Support vector machines need a kernel function. "
    "We train the SVM on images, and compare kernel functions."
)


@pytest.mark.parametrize("method", BUNDLED_KEYWORD_METHODS)
@pytest.mark.parametrize("code", SAMPLES)
def test_every_method_in_every_language(code, method):
    found = extract_keywords(SAMPLES[code], method=method, top=4)
    assert len({keyword.text for keyword in found}) == len(found) >= 2
    assert all(keyword.text in SAMPLES[code] and len(keyword.text) > 1 for keyword in found)
    assert [k.score for k in found] == sorted((k.score for k in found), reverse=True)


@pytest.mark.parametrize("method", BUNDLED_KEYWORD_METHODS)
@pytest.mark.parametrize(
    ("text", "language"), [("", "zh"), ("123。", "zh"), ("Of the.", "en"), ("\ud800 1.", "ko")]
)
def test_a_text_without_words_has_no_keywords(method, text, language):
    assert keywords(text, method=method, language=language) == []


def test_a_paper_gets_whole_phrases_once(all_prose):
    found = [phrase.text.lower() for phrase in key_phrases(Summarizer().read(ABSTRACT), 10)]
    assert {"support vector machine", "kernel function"} <= set(found[:3])
    assert not {"svm", "support vector machines", "kernel functions", "vector"} & set(found)


def test_default_keeps_names_as_the_article_spells_them():
    text = "埃隆·馬斯克談到人工智能。他認為人工智能將改變汽車產業。埃隆·馬斯克還介紹了新工廠。"
    assert {"埃隆·馬斯克", "人工智能"} <= set(keywords(text, top=3))


def test_default_uses_the_title():
    assert "停车场" not in "".join(keywords(SAMPLES["zh"], top=3))
    assert "停车场" in "".join(keywords(SAMPLES["zh"], title="换乘停车场", top=3))


@pytest.mark.parametrize("method", ["default", "tfidf"])
def test_a_dictionary_entry_is_one_keyword(all_prose, method):
    text = "*ST云帆今天停牌。*ST云帆的股东正在谈判。"
    found = Summarizer(user_dict=["*st云帆"]).keywords(text, method=method)
    assert [keyword for keyword in found if "ST" in keyword or "云帆" in keyword] == ["*ST云帆"]


def test_tfidf_summaries_against_scikit_learn(all_prose):
    matrix = TfidfVectorizer().fit_transform(NOUNS).toarray()
    expected = pagerank(matrix @ matrix.T * (1 - np.eye(4)))
    assert [
        s.score for s in extract(NOUN_TEXT, method="tfidf", ratio=1).sentences
    ] == pytest.approx(expected, abs=1e-4)


def test_tfidf_joins_a_short_sentence_to_the_one_before(all_prose):
    summary = extract(
        "青川市地铁四号线今天正式开通。真快！沿线的公交线路也做了调整。", method="tfidf", ratio=1
    )
    assert [s.text[-3:] for s in summary.sentences] == ["真快！", "调整。"]


def test_cooccurrence_against_a_dense_matrix(all_prose):
    vectorizer = CountVectorizer()
    columns = normalize(vectorizer.fit_transform(NOUNS).toarray().astype(float), axis=0)
    expected = pagerank(columns.T @ columns * (1 - np.eye(columns.shape[1])))
    found = {k.text: k.score for k in extract_keywords(NOUN_TEXT, method="cooccurrence")}
    assert found == pytest.approx(
        dict(zip(vectorizer.get_feature_names_out(), expected, strict=True)), abs=1e-4
    )


def test_textrank_merges_neighbours_and_sums_their_ranks(all_prose):
    path = pagerank([[0, 1, 0], [1, 0, 1], [0, 1, 0]])  # metro - station - platform
    found = extract_keywords(
        "The metro station.\nThe station platform.", method=TextRankKeywords(share=1)
    )
    assert {k.text: k.score for k in found} == pytest.approx(
        dict.fromkeys(["metro station", "station platform"], path[0] + path[1]), abs=1e-4
    )


def test_tfidf_keywords_use_the_models_frequencies(all_prose):
    model = Summarizer().model("en")
    idf = math.log(
        (model.corpus["articles"] + 1) / (model.document_frequency[model.words.index("ticket")] + 1)
    )
    found = {k.text: k.score for k in extract_keywords(NOUN_TEXT, method="tfidf")}
    assert found["ticket"] == pytest.approx(3 / 13 * idf, abs=1e-5)


def test_partitioned_drops_rare_words_and_multiplies_its_scores(all_prose):
    text = "The metro station of a city.\nThe metro station of a town.\nThe metro station of a village."
    (found,) = extract_keywords(text, method="partitioned", settings={"share": 1})
    assert (found.text, found.score) == ("metro station", 3 * 4.0 * 1.5 * 1.0)


def test_evaluate_scores_keywords_on_stems(all_prose, cli, tmp_path):
    path = write_jsonl(
        tmp_path / "a.jsonl",
        [{"text": NOUN_TEXT, "keywords": "Tickets; trees; forests; bees"}],
    )
    status, output, _ = cli(
        "evaluate", path, "--top", 3, "--method", "default", "--method", "tfidf", "--json"
    )
    result = json.loads(output)["keywords"]["methods"]["tfidf"]
    assert (status, [result[m]["mean"] for m in ("precision", "recall", "f1")]) == (
        0,
        [33.33, 25, 28.57],
    )
    assert "Precision" in cli("evaluate", path)[1]
    assert "no references of the kind" in cli("evaluate", path, "--method", "bm25")[2]


def test_cooccurrence_with_words_that_have_no_neighbours(all_prose):
    found = extract_keywords("措施如下：\n" * 3000, method="cooccurrence")
    assert [(keyword.text, keyword.score) for keyword in found] == [("措施", 0.15)]


def test_english_tags_against_textblob():
    from textblob.en import parser

    from summarizer.languages.en.tagging import _look_up

    invented = [f"zorb{end}" for end in ("", *"ate ize ed able ous s ss is ly ing -like".split())]
    words = [*SAMPLES["en"].replace(".", "").split(), *invented, "Zorbing", "ZORB", "20/27"]
    words = [word for word in words if word.replace("-", "").replace("/", "").isalnum()]
    expected = [tag for _, tag in parser.find_tags([".", *words])[1:]]
    assert [_look_up(word, word.lower(), False)[1] for word in words] == expected


def test_a_large_cooccurrence_graph_with_lone_words(all_prose):
    words = ["".join(letters) + "q" for letters in product("bcdfghj", repeat=3)]
    lines = [f"It is a {' or '.join(words[n : n + 3])}." for n in range(0, 300, 2)]
    lines += [f"It is a {word}." for word in words[310:] for _ in range(3)]
    found = extract_keywords(" ".join(lines), method="cooccurrence", top=1000, language="en")
    scores = {keyword.text: keyword.score for keyword in found}
    assert [scores[word] for word in words[310:]] == [0.15] * 33
    assert sum(scores.values()) == pytest.approx(301 + 33 * 0.15, abs=0.01)


def test_a_doubtful_span_that_cuts_a_word_is_a_scrap():
    spans = Spans(Summarizer().read("观众可在购票页面选择场次。"))
    cases = [("页面选", -3), ("页面选", 1), ("购票页面", -3)]
    found = [spans.is_scrap(Candidate(text, text, [odds], False)) for text, odds in cases]
    assert found == [True, False, False]


def test_a_tag_has_the_character_and_not_the_radical_that_looks_like_it():
    assert "养老金" in keywords("青川市上调养老⾦。养老⾦每月增加一百元。", method="tfidf")


def test_a_text_whose_prose_starts_too_late_has_no_tags():
    assert keywords("“" * 40_000 + "\n地铁今天开通。") == []
