"""F1 of the keyword methods beside YAKE and jieba. With --partitioned, that paper's experiments.

The key phrases of `default` were fitted on the papers; `python -m training.phrases` gives their
cross-validated figures.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

import jieba.analyse
import numpy as np
import yake
from matplotlib.figure import Figure

from benchmarks.common import DESK_SETS, arguments, pairs_of, show
from benchmarks.quality import tag_f1
from summarizer import Summarizer
from summarizer.evaluation import Pair
from summarizer.evaluation.keywords import score_keywords
from summarizer.options import KeywordOptions
from tests.samples import BUNDLED_KEYWORD_METHODS
from training.phrases import PAPER_SETS

Finder = Callable[[Pair, int], list[str]]

PLOT = Path("partitioned.png")
KEYWORD_SETS = PAPER_SETS | {"en/duc2001.dev": 10}
RIVALS = ("partitioned", "textrank")
COUNTS = range(20, 35, 2)
LENGTHS = (500, 1000, 2000, 3000, 4000, 5000, 6000)


def ours(method: str) -> Finder:
    return lambda pair, top: [
        keyword.text for keyword in KeywordOptions(top, method).resolved.find(pair.article, top)
    ]


def peer(pair: Pair, top: int) -> list[str]:
    text = f"{pair.record.title or ''}\n{pair.record.text}"
    if pair.article.language.code == "zh":
        return jieba.analyse.extract_tags(text, top)
    return [
        phrase
        for phrase, _ in yake.KeywordExtractor(
            lan=pair.article.language.code, top=top
        ).extract_keywords(text)
    ]


def scores(found: list[list[str]], pairs: list[Pair], top: int) -> np.ndarray:
    """Mean precision, recall and F1."""
    return 100 * np.mean(
        [score_keywords(k[:top], pair) for k, pair in zip(found, pairs, strict=True)], axis=0
    )


def measure(finder: Finder, pairs: list[Pair], top: int) -> np.ndarray:
    return scores([finder(pair, top) for pair in pairs], pairs, top)


def opening(pair: Pair, words: int) -> Pair:
    return replace(
        pair,
        article=Summarizer().read(
            " ".join(pair.record.text.split()[:words]), pair.record.title, "en"
        ),
    )


def experiments(sets: dict[str, list[Pair]]) -> None:
    figure = Figure(figsize=(13, 3.8), layout="constrained")
    by_count, by_length, by_set = figure.subplots(1, 3)
    papers = sets["en/krapivin2009.dev"]
    long = [pair for pair in papers if len(pair.record.text.split()) >= LENGTHS[-1]][:100]
    cut = [[opening(pair, words) for pair in long] for words in LENGTHS]
    english = {
        name.split("/")[1].removesuffix(".dev"): pairs
        for name, pairs in sets.items()
        if name.startswith("en") and name in PAPER_SETS
    }
    for number, method in enumerate(RIVALS):
        found = [ours(method)(pair, COUNTS[-1]) for pair in papers]
        curves = np.array([scores(found, papers, top) for top in COUNTS]).T
        for curve, label, style in zip(
            curves, ("precision", "recall", "F1"), (":", "--", "-"), strict=True
        ):
            by_count.plot(COUNTS, curve, style, color=f"C{number}", label=f"{method}, {label}")
        lengths = [measure(ours(method), pairs, 26)[2] for pairs in cut]
        by_length.plot(LENGTHS, lengths, "o-", label=method)
        whole = [measure(ours(method), pairs, 26)[2] for pairs in english.values()]
        by_set.bar(np.arange(3) + 0.4 * number - 0.2, whole, 0.4, label=method)
        show([f"{method}: F1 by count", *COUNTS], ["", *curves[2]])
        show([f"by length, {len(long)} papers", *LENGTHS, *english], ["", *lengths, *whole])
    by_count.set(title="Krapivin2009, by keyword count", xlabel="keywords", ylabel="%")
    by_length.set(title="F1 of 26 keywords, by length", xlabel="words read")
    by_set.set(title="F1 of 26 keywords, by set", xticks=range(3), xticklabels=list(english))
    for axes in (by_count, by_length, by_set):
        axes.legend(fontsize=8)
        axes.set_ylim(bottom=0)
    figure.savefig(PLOT, dpi=90)


def main() -> None:
    options = arguments(__doc__, "--partitioned")
    data = options.data
    desk = {name: pairs_of(data, name) for name in DESK_SETS}
    show(
        ["F1 of five tags", *desk],
        ["default", *map(tag_f1, desk.values())],
        [
            "jieba TF-IDF, or YAKE",
            *(tag_f1(pairs, partial(peer, top=5)) for pairs in desk.values()),
        ],
    )
    sets = {name: pairs_of(data, name, "keywords") for name in KEYWORD_SETS}
    finders = {name: ours(name) for name in BUNDLED_KEYWORD_METHODS} | {
        "jieba TF-IDF, or YAKE": peer
    }
    show(
        ["F1", *(f"{name}@{top}" for name, top in KEYWORD_SETS.items())],
        *(
            [label, *(measure(find, sets[name], top)[2] for name, top in KEYWORD_SETS.items())]
            for label, find in finders.items()
        ),
    )
    if options.partitioned:
        experiments(sets)


if __name__ == "__main__":
    main()
