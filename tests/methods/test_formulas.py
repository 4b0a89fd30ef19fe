"""The methods against their published formulas."""

import math
from collections import Counter

import numpy as np
import pytest

from summarizer import Summarizer, Word2VecLda, extract
from summarizer.ranking import graphs
from tests.oracles import pagerank, words_by_sentence
from tests.samples import STORY, corpus

pytestmark = pytest.mark.usefixtures("all_prose")


TEXT = "".join(STORY)


def scores(method, text=TEXT):
    return [sentence.score for sentence in extract(text, method=method, ratio=1).sentences]


def test_word2vec_lda_as_published(small_model):
    summarizer = Summarizer(small_model)
    text, model = corpus(1, seed=5)[0]["text"], summarizer.model()
    sentences = words_by_sentence(summarizer.read(text))
    vectors = np.array(
        [sum(model.vectors[model.words.index(w)].astype(float) for w in s) for s in sentences]
    )
    unit = vectors / np.linalg.norm(vectors, axis=1, keepdims=True)
    ranks = pagerank(np.maximum(unit @ unit.T, 0) * (1 - np.eye(len(unit))))
    top = set(summarizer.keywords(text, method="lda", top=3))
    method = Word2VecLda(head=0.9, keywords=3)
    found = summarizer.extract(text, method=method, ratio=1).sentences
    for i, (sentence, words) in enumerate(zip(found, sentences, strict=True)):
        position = 0.9 if i < 2 else 0.2 if i >= len(sentences) - 2 else 0.5
        keyword = 0.3 if len(top & set(words)) >= 2 else 0.2
        assert sentence.factors == pytest.approx(
            {"textrank": ranks[i], "position": position, "keyword": keyword}, abs=1e-4
        )
        assert sentence.score == pytest.approx(ranks[i] * (position + keyword), abs=1e-4)
    assert {sentence.factors["keyword"] for sentence in found} == {0.2, 0.3}


def test_the_head_wins_where_head_and_tail_overlap():
    found = extract("".join(STORY[:3]), method="word2vec-lda").sentences
    assert [sentence.factors["position"] for sentence in found] == [0.8, 0.8, 0.2]


def test_default_reports_the_factors_of_word2vec_lda_and_weighs_them():
    ours = extract(TEXT, ratio=1).sentences
    theirs = extract(TEXT, ratio=1, method=Word2VecLda(alpha=1)).sentences
    assert [s.factors["position"] for s in ours] == [s.factors["position"] for s in theirs]
    assert sum(s.factors["news"] for s in ours) == pytest.approx(1, abs=1e-4)
    assert [s.score for s in ours] != [
        s.score for s in extract(TEXT, ratio=1, settings={"damping": 0}).sentences
    ]


def test_classic_textrank_against_a_plain_loop():
    sentences = words_by_sentence(Summarizer().read(TEXT))
    weights = [
        [
            0 if a is b else len(set(a) & set(b)) / (math.log(len(a) + 1) + math.log(len(b) + 1))
            for b in sentences
        ]
        for a in sentences
    ]
    assert scores("textrank") == pytest.approx(pagerank(weights), abs=1e-4)


def test_bm25_against_a_plain_loop():
    sentences = words_by_sentence(Summarizer().read(TEXT))
    holders = Counter(word for sentence in sentences for word in set(sentence))
    mean = sum(map(len, sentences)) / len(sentences)

    def bm25(query, sentence):
        total = 0
        for word in query:
            idf = math.log(1 + (len(sentences) - holders[word] + 0.5) / (holders[word] + 0.5))
            count = sentence.count(word)
            total += idf * count * 2.2 / (count + 1.2 * (0.25 + 0.75 * len(sentence) / mean))
        return total

    weights = [[0 if a is b else bm25(a, b) + bm25(b, a) for b in sentences] for a in sentences]
    assert scores("bm25") == pytest.approx(pagerank(weights), abs=1e-4)


@pytest.mark.parametrize("method", ["default", "word2vec-lda", "textrank", "bm25"])
def test_sparse_and_dense_matrices_agree(method, monkeypatch):
    expected = scores(method)
    monkeypatch.setattr(graphs, "_DENSE_UP_TO", 0)
    assert scores(method) == pytest.approx(expected, abs=1e-5)
