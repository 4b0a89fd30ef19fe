"""The paper's search for the position and keyword weights of `word2vec-lda`."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations
from typing import Any

import numpy as np

from summarizer.evaluation import Pair
from summarizer.evaluation.rouge import rouge
from summarizer.methods import Word2VecLda
from summarizer.methods.base import drafted
from summarizer.selection import Budget, Ranking

POSITION_WEIGHTS = ("head", "middle", "tail")
KEYWORD_WEIGHTS = ("keyword_hit", "keyword_miss")

_STEPS: list[Any] = [step / 10 for step in range(10, -1, -1)]
_DECIDING = 6  # Rankings that agree on this many sentences count as one.


def search_grid(pairs: Sequence[tuple[Pair, Budget]], start: Word2VecLda) -> dict[str, float]:
    """The position weights first, then the keyword weights, each in falling order."""
    best = start
    for names in (POSITION_WEIGHTS, KEYWORD_WEIGHTS):
        grid = [
            replace(best, **dict(zip(names, values, strict=True)))
            for values in combinations(_STEPS, len(names))
        ]
        candidates = [best, *grid]  # First, so that it wins a tie.
        totals = sum(np.array(_rouge2(pair, budget, candidates)) for pair, budget in pairs)
        best = candidates[int(np.argmax(totals))]
    return {name: getattr(best, name) for name in POSITION_WEIGHTS + KEYWORD_WEIGHTS}


def _rouge2(pair: Pair, budget: Budget, candidates: list[Word2VecLda]) -> list[float]:
    # With these weights, a factor is the number of the weight that applies to the sentence.
    marker = replace(candidates[0], head=0, middle=1, tail=2, keyword_hit=3, keyword_miss=4)
    marks = marker.factors(pair.article)
    weights = np.array(
        [[getattr(c, name) for name in POSITION_WEIGHTS + KEYWORD_WEIGHTS] for c in candidates]
    )
    applied = {name: weights[:, marks[name].astype(int)] for name in ("position", "keyword")}
    known: dict[tuple[int, ...], float] = {}
    results = []
    for scores in Word2VecLda.score({"textrank": marks["textrank"], **applied}):
        ranking = Ranking(scores)
        if (order := tuple(ranking.order()[:_DECIDING])) not in known:
            known[order] = rouge(drafted(pair.article, ranking, budget).text, pair.reference)[1]
        results.append(known[order])
    return results
