"""Fit the correction of `default`: it should favour the bigrams that the site's summaries hold."""

from collections.abc import Iterable

import numpy as np

from summarizer._util.arrays import Floats
from summarizer.errors import InvalidValue
from summarizer.evaluation import Pair
from summarizer.evaluation.rouge import tokens
from summarizer.methods import Default
from summarizer.methods.default.correction import opened
from summarizer.methods.default.features import features
from training.weights.network import Example

_SHARPNESS = 6
_BIGRAMS_KEPT = 400  # Of each article, to bound memory.
# In a desk record, what each kind of span adds to how much its bigrams are wanted.
_SPANS = {"summary_spans": 1, "news_spans": 1, "junk": -2}


def correction_examples(pairs: Iterable[Pair], method: Default) -> list[Example]:
    examples = [_example(pair, method, number) for number, pair in enumerate(pairs)]
    if not any(examples):
        raise InvalidValue("no summary shares any wording with its article; are the columns right?")
    return [example for example in examples if example]


def _example(pair: Pair, method: Default, seed: int) -> Example | None:
    article, found = pair.article, pair.article.bigrams
    wanted = _wanted(pair)
    kept = np.random.default_rng(seed).permutation(found.is_new.nonzero()[0])[:_BIGRAMS_KEPT]
    if not wanted[kept].any():
        return None
    clauses = article.document.clauses
    worth = np.sum(opened(article, method.worth(article, method.factors(article))), axis=0)
    density = (worth / (clauses.end - clauses.start)).take(found.clause[kept])
    # Each bigram's part in a ROUGE-2 score, scaled up for those that were not kept.
    scale = found.is_new.sum() / len(kept) / (len(tokens(pair.reference)) + 30)
    return Example(
        features(article)[:, kept].astype(np.float16),
        np.log(density + 1e-6).astype(np.float32),
        (wanted[kept] * scale).astype(np.float32),
    )


def _wanted(pair: Pair) -> Floats:
    """For each bigram: how well its clause matches the summary, or else what an editor marked."""
    article, clause = pair.article, pair.article.bigrams.clause
    if not (labels := pair.labels) or not labels.summary_spans:
        _, hits = article.bigrams.found_in(article.language.fold(pair.reference))
        shared = np.bincount(clause, hits) / (np.bincount(clause) + 2)
        # Sharpened, since nearly every clause shares a name or two with the summary.
        return ((shared / (shared.max() or 1)) ** _SHARPNESS).take(clause)
    document = article.document
    marks = np.zeros(len(document.text.source))
    for name, weight in _SPANS.items():
        for start, end in getattr(labels, name):
            marks[start:end] += weight
    spans = zip(*(side.tolist() for side in document.clauses[:2]), strict=True)
    means = [marks[slice(*document.text.in_source(span))].mean() for span in spans]
    wanted: Floats = np.clip(means, 0, None).take(clause)
    return wanted
