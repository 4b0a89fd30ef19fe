"""A site's own taste: a small fitted layer on top of the reader.

It rates every bigram by how much likelier the site's summaries are to hold it than the reader
thinks. A clause's correction is the mean of its bigrams'.
"""

from weakref import WeakKeyDictionary

import numpy as np

from summarizer._util.arrays import Floats
from summarizer.article import Article
from summarizer.methods.default.features import FEATURES, features
from summarizer.model import Model
from summarizer.model.model import CORRECTION
from summarizer.ranking.network import Network
from summarizer.selection import Worth

_OPEN_MIND = 0.05
# Weights that were fitted without the reader had only the mild scores of `word2vec-lda` to
# outweigh. This power lets them be heard beside the reader's far surer ones.
_UNAIDED = 3
_NETWORKS: "WeakKeyDictionary[Model, Network]" = WeakKeyDictionary()


def corrections(article: Article) -> Floats | None:
    """For each clause; None if the model has no fitted weights."""
    if CORRECTION not in article.model.weights or not len(article.bigrams.offset):
        return None
    multipliers = correction_of(article.model)(features(article)).astype(np.float64)
    clause, count = article.bigrams.clause, len(article.document.clauses.start)
    totals = np.bincount(clause, multipliers, count) + multipliers.mean()
    means: Floats = totals / (np.bincount(clause, None, count) + 1)
    return means if "reader_news" in article.model.weights[CORRECTION] else means**_UNAIDED


def opened(article: Article, worth: Worth) -> Worth:
    """With a little given to every clause, so that a site can prefer one that the reader scorns."""
    sizes = article.document.clauses.end - article.document.clauses.start
    return Worth(*(share + _OPEN_MIND * sizes / sizes.sum() for share in worth))


def correction_of(model: Model) -> Network:
    if model not in _NETWORKS:
        _NETWORKS[model] = Network.from_weights(model.weights[CORRECTION], FEATURES)
    return _NETWORKS[model]
