"""ROUGE of every method that is not neural, beside Lead, on every evaluation set.

With --floor, only the check that CI runs: it fails if a figure has dropped.
"""

from collections.abc import Callable, Mapping
from pathlib import Path

import numpy as np

from benchmarks.common import CHINESE_SETS, OTHER_SETS, arguments, load, pairs_of, show
from benchmarks.peers import Peer
from summarizer import Default, Word2VecLda, extract
from summarizer.evaluation import OPENING, Pair, score_method
from summarizer.evaluation.rouge import rouge
from summarizer.methods import METHODS, Method
from summarizer.selection import Budget

Scorer = Callable[[Pair, int], tuple[float, float, float]]


def ours(method: Method | None, compress: bool = False) -> Scorer:
    return lambda pair, budget: score_method(
        pair, method, Budget(max_chars=budget, compress=compress)
    )


def peer(summarize: Peer) -> Scorer:
    """A peer has no character budget, so its ranked sentences are cut off at ours."""
    return lambda pair, budget: rouge(
        "".join(summarize(pair.record.text, budget))[:budget], pair.reference
    )


def measure(scorer: Scorer, sets: Mapping[str, list[Pair]]) -> np.ndarray:
    """Sets by ROUGE-1, -2 and -L."""
    budgets = CHINESE_SETS | OTHER_SETS
    return 100 * np.array(
        [
            np.mean([scorer(pair, budgets[name]) for pair in pairs], axis=0)
            for name, pairs in sets.items()
        ]
    )


def table(scorers: Mapping[str, Scorer], sets: Mapping[str, list[Pair]]) -> dict[str, np.ndarray]:
    scores = {name: measure(scorer, sets) for name, scorer in scorers.items()}
    show(
        ["ROUGE-2", *sets, "mean ROUGE-1", "mean ROUGE-2", "mean ROUGE-L"],
        *([name, *by_set[:, 1], *by_set.mean(axis=0)] for name, by_set in scores.items()),
    )
    return scores


def standfirst_share(data: Path) -> float:
    """How often the summary draws on a standfirst that is put back above its article."""
    used = [
        extract(f"{r.fields['summary']}\n{r.text}", title=r.title, max_chars=120).sentences[0].start
        < len(r.fields["summary"])
        for r in load(data, "zh/rfi.dev")
    ]
    return sum(used) / len(used)


def main() -> None:
    options = arguments(__doc__, "--floor")
    chinese = {name: pairs_of(options.data, name) for name in CHINESE_SETS}
    scorers = {
        OPENING: ours(None),
        "default": ours(Default()),
        "compress": ours(Default(), True),
        "word2vec-lda": ours(Word2VecLda()),
    }
    if not options.floor:
        scorers |= {name: ours(method()) for name, method in METHODS.items() if not method.neural}
        table(scorers, {name: pairs_of(options.data, name) for name in OTHER_SETS})
    scores = {name: by_set[:, 1] for name, by_set in table(scorers, chinese).items()}
    floors = {
        "default over Lead": ((scores["default"] - scores[OPENING]).mean(), 0.6),
        "default over Lead, worst set": ((scores["default"] - scores[OPENING]).min(), -1.0),
        "compress over Lead": ((scores["compress"] - scores[OPENING]).mean(), 0.7),
        "word2vec-lda": (scores["word2vec-lda"].mean(), 18.4),
        "standfirsts used": (standfirst_share(options.data), 0.9),
    }
    show(["", "measured", "floor"], *([name, *pair] for name, pair in floors.items()))
    if any(measured < floor for measured, floor in floors.values()):
        raise SystemExit("a figure is below its floor")


if __name__ == "__main__":
    main()
