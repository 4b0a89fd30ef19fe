"""Our numbers against independent implementations."""

import math
from collections import Counter
from itertools import chain, pairwise

import networkx
import numpy as np
import pytest
from gensim.corpora import Dictionary
from gensim.models import LdaModel
from hypothesis import given
from hypothesis import strategies as st
from rouge_score.rouge_scorer import RougeScorer
from scipy.optimize import approx_fprime
from scipy.sparse import csr_array
from scipy.special import digamma

from summarizer import Summarizer, Word2VecLda, extract
from summarizer._util.groups import Groups, is_among
from summarizer.evaluation import rouge
from summarizer.model.topics import Topics, _exp_digamma
from summarizer.ranking import graphs
from summarizer.ranking.textrank import rank_sentences, textrank
from tests.samples import STORY, corpus
from training.corpus.fitting import export_topics
from training.weights.network import Example, loss_gradient

TEXT = "".join(STORY)


def pagerank(weights):
    scores = networkx.pagerank(
        networkx.from_numpy_array(np.asarray(weights)), tol=1e-13, max_iter=1000
    )
    return np.array([scores[node] for node in range(len(weights))]) * len(weights)


def words_by_sentence(article):
    tokens = article.tokens
    return [
        [article.tokens.words[w] for w in tokens.word[tokens.sentence == i]]
        for i in range(article.size)
    ]


def scores(method, text=TEXT):
    return [sentence.score for sentence in extract(text, method=method, ratio=1).sentences]


@pytest.mark.parametrize("size", [2, 7, 150])
@pytest.mark.parametrize("kind", [np.array, csr_array])
def test_textrank_against_networkx(size, kind):
    weights = np.triu(np.random.default_rng(size).random((size, size)), 1)
    weights += weights.T
    assert textrank(kind(weights)) == pytest.approx(pagerank(weights), abs=1e-4)


def test_a_sentence_without_edges_scores_the_minimum():
    assert textrank(np.array([[0.0, 1, 0], [1, 0, 0], [0, 0, 0]])) == pytest.approx([1, 1, 0.15])


def test_the_approximation_for_huge_articles_is_close():
    vectors = np.random.default_rng(0).normal(0.3, 1, (2500, 30))
    weights = graphs.cosine_graph(vectors)(slice(None))
    np.fill_diagonal(weights, 0)
    assert (
        np.abs(rank_sentences(graphs.cosine_graph(vectors), 2500) - textrank(weights)).mean() < 0.02
    )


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


def test_topic_inference_against_gensim():
    texts = [list(chain(*words_by_sentence(Summarizer().read(r["text"])))) for r in corpus(200)]
    dictionary = Dictionary(texts)
    lda = LdaModel(
        [dictionary.doc2bow(t) for t in texts],
        4,
        dictionary,
        passes=10,
        iterations=200,
        random_state=1,
    )
    topics = Topics(*export_topics(lda))
    for first, second in pairwise(texts[:11]):
        bag = dictionary.doc2bow(first + second)
        rows, counts = np.array(bag).T
        expected = np.array(
            [share for _, share in lda.get_document_topics(bag, minimum_probability=0)]
        )
        assert topics.mixture(rows, counts, iterations=200) == pytest.approx(expected, abs=0.005)
        assert topics.mixture(rows, counts) == pytest.approx(expected, abs=0.05)
        assert topics.probability(None, expected) == pytest.approx(
            expected @ lda.get_topics(), rel=0.01
        )


scraps = st.lists(st.sampled_from([*"地铁开通，。지하철 ", "GDP", "3.5"]), max_size=90).map("".join)


@given(scraps, scraps)
def test_rouge_against_rouge_score(summary, reference):
    tokenizer = type("Tokenizer", (), {"tokenize": staticmethod(rouge.tokens)})
    expected = RougeScorer(rouge.METRICS, tokenizer=tokenizer).score(reference, summary)
    assert rouge.rouge(summary, reference) == pytest.approx(
        [expected[m].fmeasure for m in rouge.METRICS]
    )


def test_rouge_tokens():
    assert rouge.tokens("GDP增长3.5%，지하철!") == ["gdp", "增", "长", "3", "5", "지", "하", "철"]


@given(st.lists(st.integers(-5, 5), max_size=50))
def test_groups_against_numpy(values):
    hashes = np.array(values, dtype=np.int64) << 40
    groups = Groups.of(hashes)
    _, first, ids, size = np.unique(
        hashes, return_index=True, return_inverse=True, return_counts=True
    )
    assert [groups.first.tolist(), groups.id.tolist(), groups.size.tolist()] == [
        first.tolist(),
        ids.tolist(),
        size.tolist(),
    ]
    assert is_among(hashes, np.array([3, -2]) << 40).tolist() == [v in (3, -2) for v in values]


def test_the_gradient_of_the_correction_against_finite_differences():
    generator = np.random.default_rng(0)
    batch = [
        Example(generator.normal(size=(3, n)), generator.normal(size=n), generator.random(n))
        for n in (4, 6)
    ]
    weights = generator.normal(size=(2, 5))

    def loss(flat):
        w, total = flat.reshape(2, 5), 0
        for example in batch:
            logits = w[:, 4] @ np.tanh(w[:, :3] @ example.features + w[:, 3:4]) + example.offset
            total -= example.target @ (logits - np.log(np.exp(logits).sum()))
        return total / sum(example.target.sum() for example in batch)

    gradient = loss_gradient(weights, batch, np.zeros(3), np.ones(3))
    assert gradient.ravel() == pytest.approx(approx_fprime(weights.ravel(), loss), abs=1e-5)


def test_the_table_of_digamma_against_scipy():
    values = np.geomspace(0.1, 1e9, 500)
    assert _exp_digamma(values) == pytest.approx(np.exp(digamma(values)), rel=0.005)
