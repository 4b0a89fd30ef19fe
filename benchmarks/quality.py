"""The desk score and ROUGE of every method that is not neural, and the F1 of the tags.

With --floor, only the check that CI runs: it fails if a figure of `default` has dropped.
With --peers, other tools' ROUGE too.
"""

from collections.abc import Callable, Mapping
from pathlib import Path
from statistics import fmean

import numpy as np

from benchmarks import peers
from benchmarks.common import CHINESE_SETS, DESK_SETS, OTHER_SETS, arguments, pairs_of, show
from summarizer import Default, DefaultKeywords, Word2VecLda
from summarizer.evaluation import OPENING, Pair, evaluate_desk, format_desk, score_method
from summarizer.evaluation.rouge import overlap_f1, rouge
from summarizer.methods import METHODS, Method
from summarizer.options import SummaryOptions
from summarizer.selection import Budget

Scorer = Callable[[Pair, int], tuple[float, float, float]]

# Sound lines, sound teasers and the F1 of five tags: a little under what is measured.
DESK_FLOORS = {
    "zh/desk.dev": (70, 86, 60),
    "zh/desk-hard.dev": (47, 66, 56),
    "ko/desk.dev": (67, 84, 53),
    "en/desk.dev": (67, 88, 52),
}
ROUGE_FLOORS = {"default, gained": 2.5, "default, gained on its worst set": -1, "word2vec-lda": 30}


def ours(method: Method | None) -> Scorer:
    return lambda pair, budget: score_method(pair, method, Budget(max_chars=budget))


def peer(summarize: peers.Peer) -> Scorer:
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
    """ROUGE-2, by set."""
    scores = {name: measure(scorer, sets)[:, 1] for name, scorer in scorers.items()}
    show(
        ["ROUGE-2", *sets, "mean"],
        *([name, *by_set, by_set.mean()] for name, by_set in scores.items()),
    )
    return scores


def tag_f1(pairs: list[Pair], find: Callable[[Pair], list[str]] | None = None) -> float:
    """Of the best five, which must match exactly, apart from case."""
    find = find or (lambda pair: [tag.text for tag in DefaultKeywords().find(pair.article, 5)])
    return 100 * fmean(
        overlap_f1(
            *(
                {tag.lower() for tag in tags}
                for tags in (find(pair), pair.record.fields["keywords"])
            )
        )
        for pair in pairs
    )


def desk_figures(data: Path, methods: list[str]) -> dict[str, tuple[float, float]]:
    """Each figure of `default`, with its floor."""
    sets = {name: pairs_of(data, name) for name in DESK_SETS}
    options = {name: SummaryOptions(method=name) for name in methods}
    reports = {name: evaluate_desk(pairs, options) for name, pairs in sets.items()}
    print(format_desk(reports), end="\n\n")
    figures = {}
    for name, floors in DESK_FLOORS.items():
        measured = {slot: found["sound"] for slot, found in reports[name]["default"].items()}
        for (label, value), floor in zip(
            (measured | {"tags": tag_f1(sets[name])}).items(), floors, strict=True
        ):
            figures[f"{name} {label}"] = (value, floor)
    return figures


def main() -> None:
    options = arguments(__doc__, "--floor", "--peers")
    methods = [name for name, method in METHODS.items() if not method.neural]
    compared = [] if options.floor else ["lead", "word2vec-lda"]
    figures = desk_figures(options.data, ["default", *compared])
    scorers = {OPENING: ours(None), "default": ours(Default()), "word2vec-lda": ours(Word2VecLda())}
    if not options.floor:
        scorers |= {name: ours(METHODS[name]()) for name in methods}
        table(scorers, {name: pairs_of(options.data, name) for name in OTHER_SETS})
    if options.peers:
        scorers |= {name: peer(summarize) for name, summarize in peers.summarizers().items()}
    scores = table(scorers, {name: pairs_of(options.data, name) for name in CHINESE_SETS})
    gained = scores["default"] - scores[OPENING]
    measured = (gained.mean(), gained.min(), scores["word2vec-lda"].mean())
    for (name, floor), value in zip(ROUGE_FLOORS.items(), measured, strict=True):
        figures[name] = (value, floor)
    show(["", "measured", "floor"], *([name, *pair] for name, pair in figures.items()))
    if any(value < floor for value, floor in figures.values()):
        raise SystemExit("a figure is below its floor")


if __name__ == "__main__":
    main()
