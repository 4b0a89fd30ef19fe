"""Plain versions of what the library computes, for tests to compare it with."""

import networkx
import numpy as np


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
