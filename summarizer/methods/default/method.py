"""`word2vec-lda` times a fitted correction, then MMR.

The correction rates every pair of characters by how likely an editor's summary is to hold it. A
sentence's correction is the mean of its pairs', and the same values tell the selector which
clauses matter and what a second sentence would only repeat.
"""

from dataclasses import dataclass
from weakref import WeakKeyDictionary

import numpy as np

from summarizer._util.arrays import Floats
from summarizer.article import Article
from summarizer.methods.default.features import FEATURES, features
from summarizer.methods.word2vec_lda import Word2VecLda
from summarizer.model import Model
from summarizer.model.model import CORRECTION
from summarizer.ranking.network import Network
from summarizer.selection import Ranking
from summarizer.settings import setting

_CORRECTIONS: "WeakKeyDictionary[Model, Network]" = WeakKeyDictionary()
_SMOOTHING = 15  # Empty pairs added to each mean, so that a scrap of a sentence cannot win.


@dataclass(frozen=True)
class Default(Word2VecLda):
    name = "default"
    uses = ("tokens", "rows", "rough_vectors", "rough_probability", "pairs")

    alpha: int = setting(1, "sentences in the head, and in the tail")
    relevance: float = setting(0.75, "MMR's weight on the score, against repetition", most=1)

    def rank(self, article: Article) -> Ranking:
        factors = self.factors(article)
        base = self.score(factors)
        found = article.pairs
        if not len(found.offset):
            return Ranking(base, {**factors, "correction": np.ones(article.size)})
        multipliers = correction_of(article.model)(features(article)).astype(np.float64)
        multipliers *= found.is_new
        totals = np.bincount(found.sentence, multipliers, article.size)
        factors["correction"] = totals / (found.sizes + _SMOOTHING)

        shares = multipliers / (totals + 1e-9).repeat(found.sizes)
        ids, distinct = found.pairs.id, len(found.pairs.size)

        def likeness(sentence: int) -> Floats:
            """The share of each sentence's worth that this one has already said."""
            said = np.zeros(distinct, dtype=np.float64)
            said[ids[found.edges[sentence] : found.edges[sentence + 1]]] = 1
            return np.asarray(np.bincount(found.sentence, shares * said.take(ids), article.size))

        values = multipliers * base.repeat(found.sizes)
        return Ranking(
            base * factors["correction"], factors, likeness, self.relevance, values, coherent=True
        )

    def _evidence(self, article: Article) -> tuple[Floats, Floats]:
        # Beside the correction, finer evidence gains nothing that can be measured.
        return article.rough_vectors, article.rough_probability


def correction_of(model: Model) -> Network:
    if model not in _CORRECTIONS:
        _CORRECTIONS[model] = Network.from_weights(model.weights.get(CORRECTION, {}), FEATURES)
    return _CORRECTIONS[model]
