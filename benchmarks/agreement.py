"""How far our shortcuts stray: jieba-rs from jieba, our `t2s` from OpenCC, sampled TextRank."""

import numpy as np
import opencc

from benchmarks.common import MAINLAND, arguments, load, race, show
from summarizer import Summarizer
from summarizer.evaluation.rouge import overlap_f1
from summarizer.languages.zh.script import fold
from summarizer.languages.zh.segmenters import SEGMENTERS
from summarizer.ranking.graphs import cosine_graph
from summarizer.ranking.textrank import rank_sentences, textrank


def main() -> None:
    data = arguments(__doc__).data
    texts = [record.text for record in load(data, MAINLAND, 300)]
    cutters, folded = {name: make() for name, make in SEGMENTERS.items()}, list(map(fold, texts))
    tokens = [
        [(n, word) for n, text in enumerate(folded) for word in cut(text)]
        for cut in cutters.values()
    ]
    seconds = race(cutters, folded)

    convert = opencc.OpenCC("t2s").convert
    traditional = [record.text for record in load(data, "zh/corpus/cna-traditional", 300)]
    same = sum(fold(text) == fold(convert(text)) for text in traditional)

    article = Summarizer().read("\n".join(texts))
    graph = cosine_graph(article.sentence_vectors)
    np.fill_diagonal(weights := graph(slice(None)), 0)
    error = np.abs(rank_sentences(graph, article.size) - textrank(weights))
    show(
        ["tokens on which the two builds of jieba agree", f"{overlap_f1(*tokens):.1%}"],
        ["speed of jieba-rs over jieba", seconds["jieba"] / seconds["jieba-rs"]],
        ["articles that fold as OpenCC's conversion of them does", f"{same} of {len(traditional)}"],
        [
            f"TextRank's error over {article.size} sentences, mean and worst",
            f"{error.mean():.3f}, {error.max():.3f}",
        ],
    )


if __name__ == "__main__":
    main()
