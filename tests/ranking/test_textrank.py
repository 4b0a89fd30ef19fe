import numpy as np
import pytest
from scipy.sparse import csr_array

from summarizer.ranking import graphs
from summarizer.ranking.textrank import rank_sentences, textrank
from tests.oracles import pagerank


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
