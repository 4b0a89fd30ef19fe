"""The reader's ratings of each clause, which also weigh the three factors of `word2vec-lda`.

A model whose weights were fitted on a site's own summaries then corrects them.
"""

from dataclasses import dataclass
from functools import cache

import numpy as np

from summarizer._util.arrays import Floats
from summarizer.article import Article
from summarizer.desk.reader import fitted
from summarizer.methods.default.correction import corrections, opened
from summarizer.methods.word2vec_lda import Word2VecLda
from summarizer.selection import Ranking, Worth
from summarizer.settings import setting

FACTORS = ("textrank", "position", "keyword")
EVIDENCE = (*FACTORS, "reader_news", "reader_summary", "constant")
# The briefs that the reader learned from were written to be hard, so it doubts a brief's lead more
# than real ones deserve. In characters of Chinese, and in log odds of the news.
_BRIEF, _AFTER_LEAD = 250, 1.0


@dataclass(frozen=True)
class Default(Word2VecLda):
    """The reader's choice of clauses, informed by the factors of `word2vec-lda`."""

    name = "default"

    alpha: int = setting(1, "sentences in the head, and in the tail")

    def rank(self, article: Article) -> Ranking:
        factors = self.factors(article)
        starts = article.clause_edges[:-1]
        worth = self.worth(article, factors)
        if (correction := corrections(article)) is not None:
            worth = Worth(
                *(share * correction / share.dot(correction) for share in opened(article, worth))
            )
            factors["correction"] = np.add.reduceat(correction, starts) / np.diff(
                article.clause_edges
            )
        factors["news"], factors["summary"] = np.add.reduceat(worth, starts, axis=1)
        return Ranking(factors["news"] + factors["summary"], factors, worth=worth, coherent=True)

    def worth(self, article: Article, factors: dict[str, Floats]) -> Worth:
        shift = _weights(article.language.code).dot(evidence(article, factors))
        if len(article.document.body) < _BRIEF * article.language.stretch:
            shift[0, article.clause_edges[1] :] -= _AFTER_LEAD
        return Worth.of(article, shift)

    def _evidence(self, article: Article) -> tuple[Floats, Floats]:
        # Beside the reader, finer evidence gains nothing that can be measured.
        return article.rough_vectors, article.rough_probability


def evidence(article: Article, factors: dict[str, Floats]) -> Floats:
    """A row for each of `EVIDENCE`, a column for each clause."""
    edges = article.clause_edges
    logs = np.log(np.array([factors[name] for name in FACTORS]) + 0.01)
    logs -= logs.sum(axis=1, keepdims=True) / article.size
    found = np.ones((len(EVIDENCE), edges[-1]))
    found[: len(FACTORS)] = logs.repeat(edges[1:] - edges[:-1], axis=1)
    found[len(FACTORS) : -1] = article.document.clauses.ratings[:, :2].T
    return found


@cache
def _weights(language: str) -> Floats:
    """For the log odds of the news, and of the summary."""
    return np.array([fitted()["evidence"][language][name] for name in EVIDENCE]).T
