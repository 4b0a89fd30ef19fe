"""`summrank`: its encoders, its factors, its repetition and its speed.

With --hybrid, the paper's table instead. It trains each model that the folder `hybrid-models`
lacks, which takes two hours on one core.
"""

import time
from collections.abc import Callable
from functools import partial
from itertools import pairwise
from pathlib import Path

import numpy as np
from sentence_transformers import SentenceTransformer

from benchmarks import quality
from benchmarks.common import CHINESE_SETS, arguments, news, one_core, pairs_of, path_of, race, show
from benchmarks.interfaces import INTERFACES, Job
from summarizer import Default, Hybrid, Summarizer, SummRank, TextRank
from summarizer.article import Article
from summarizer.evaluation import OPENING, Pair, score_method
from summarizer.evaluation.rouge import rouge, tokens
from summarizer.methods.base import extract
from summarizer.methods.summrank import ENCODER
from summarizer.selection import Budget, Ranking
from tests.servers import service
from training import train_hybrid

BERT = "google-bert/bert-base-chinese"
MODELS = Path("hybrid-models")
WITHOUT = {
    "everything": SummRank(),
    "without position": SummRank(first_weight=1, last_weight=1),
    "without the title": SummRank(title_weight=1),
    "without cue words": SummRank(cue_weight=1),
    "without MMR": SummRank(relevance=1),
    "without TextRank": SummRank(damping=0),
    "TextRank alone": SummRank(
        relevance=1, first_weight=1, last_weight=1, title_weight=1, cue_weight=1
    ),
}
SENTENCES = (2, 4, 6, 8)


def repetition(text: str) -> float:
    """The share of its bigrams that it has had before."""
    bigrams = list(pairwise(tokens(text)))
    return 100 * (1 - len(set(bigrams)) / max(len(bigrams), 1))


def sentences_of(article: Article) -> list[str]:
    return article.document.body.split("\n")


def summrank(data: Path) -> None:
    sets = {name: pairs_of(data, name) for name in CHINESE_SETS}
    articles = [pair.article for pairs in sets.values() for pair in pairs]
    plain = SentenceTransformer(ENCODER, device="cpu")

    def plain_vectors(batch: list[Article]) -> list:
        vectors = plain.encode(
            [sentence for article in batch for sentence in sentences_of(article)]
        )
        return np.split(vectors, np.cumsum([article.size for article in batch[:-1]], dtype=int))

    encoders = {
        "plain": plain_vectors,
        "ours": SummRank().vectors,
        BERT: SummRank(encoder=BERT).vectors,
    }
    vectors, seconds = {name: {} for name in encoders}, dict.fromkeys(encoders, 0.0)
    for encode in encoders.values():
        encode(articles[:1])
    for start in range(0, len(articles), 64):
        for name, encode in encoders.items():
            began, batch = time.perf_counter(), articles[start : start + 64]
            vectors[name].update(zip(batch, encode(batch), strict=True))
            seconds[name] += time.perf_counter() - began
    alone = race(
        {name: encoders[name] for name in ("plain", "ours")}, [[a] for a in articles[::20]], 5
    )
    show(
        ["Encoding", "ms an article", "times plain"],
        *([n, 1000 * s / len(articles), seconds["plain"] / s] for n, s in seconds.items()),
        ["ours, one article at a time", 1000 * alone["ours"], alone["plain"] / alone["ours"]],
    )

    def ranker(method: SummRank, encoder: str = "ours") -> Callable[[Article], Ranking]:
        return lambda article: method.rank_vectors(article, vectors[encoder][article])

    def scorer(rank: Callable[[Article], Ranking]) -> quality.Scorer:
        return lambda pair, room: rouge(
            extract(pair.article, rank(pair.article), Budget(max_chars=room)).text, pair.reference
        )

    rankers = {"textrank": TextRank().rank} | {n: ranker(m) for n, m in WITHOUT.items()}
    rankers |= {name: ranker(SummRank(), name) for name in ("plain", BERT)}
    quality.table({name: scorer(rank) for name, rank in rankers.items()}, sets)
    long, rows = [article for article in articles if article.size >= 2 * SENTENCES[-1]], []
    for name in ("textrank", "everything", "without MMR"):
        texts = [[extract(a, rankers[name](a), Budget(n)).text for a in long] for n in SENTENCES]
        rows.append([name, *(np.mean(list(map(repetition, part))) for part in texts)])
    show([f"% repeated, by sentences; {len(long)} articles", *SENTENCES], *rows)
    interfaces(Job("summarize", "zh", "summrank"), news(data, "zh", 100), "--language", "zh")


def interfaces(job: Job, texts: list[str], *options: object) -> None:
    sizes = {
        "short": [t[:200] for t in texts],
        "ordinary": texts,
        "long": ["\n".join(texts)[:30_000]],
    }
    with service(*options) as client:
        port = client.base_url.port
        rows = [
            [size, *(1000 * s for s in job.seconds(part, port))] for size, part in sizes.items()
        ]
    show([f"{job.method}, ms", *INTERFACES], *rows)


def copied(summary: str, pair: Pair, size: int) -> tuple[int, int]:
    """How many of its runs of `size` tokens the article or its title has, and how many it has."""
    ours, source = tokens(summary), tokens(f"{pair.record.title or ''}\n{pair.record.text}")
    known = set(zip(*(source[n:] for n in range(size)), strict=False))
    runs = list(zip(*(ours[n:] for n in range(size)), strict=False))
    return sum(run in known for run in runs), len(runs)


def hybrid(data: Path, name: str, room: int, shares: tuple[float, ...]) -> None:
    budget, language, rows = Budget(max_chars=room), name[:2], []
    pairs = pairs_of(data, f"{name}.dev")
    for label, method in ((OPENING, None), ("default", Default())):
        rows.append(
            [label, *100 * np.mean([score_method(p, method, budget) for p in pairs], axis=0)]
        )
    rows.append(
        ["the title", *100 * np.mean([rouge(p.record.title or "", p.reference) for p in pairs], 0)]
    )
    rows = [[*row, "", "", "", "", ""] for row in rows]
    for share in shares:
        if not (folder := MODELS / f"{language}-{share}").exists():
            source = path_of(data, f"{name}.train")
            print(train_hybrid(source, folder, language=language, share=share, resume=True))
        summarizer = Summarizer(folder)
        write = partial(summarizer.summarize, method=Hybrid(share=share), max_chars=room)
        untitled = [rouge(write(p.record.text), p.reference)[1] for p in pairs]
        began = time.perf_counter()
        texts = [write(pair.record.text, title=pair.record.title) for pair in pairs]
        took = 1000 * (time.perf_counter() - began) / len(pairs)
        both = list(zip(texts, pairs, strict=True))
        scores = 100 * np.mean([rouge(text, pair.reference) for text, pair in both], axis=0)
        found = [np.sum([copied(*item, size) for item in both], axis=0) for size in (1, 2, 6)]
        rows.append(
            [
                f"{share:.0%}",
                *scores,
                100 * np.mean(untitled),
                took,
                *(100 * a / b for a, b in found),
            ]
        )
    head = [
        "ROUGE-1",
        "ROUGE-2",
        "ROUGE-L",
        "ROUGE-2, no title",
        "ms",
        "% copied: 1",
        "2",
        "6 tokens",
    ]
    show([name, *head], *rows)


def main() -> None:
    options = arguments(__doc__, "--hybrid")
    one_core()
    if not options.hybrid:
        return summrank(options.data)
    hybrid(options.data, "ko/press", 80, (1.0, 0.7, 0.3))
    hybrid(options.data, "zh/headline", 50, (0.7,))
    model = MODELS / "ko-0.7"
    texts = news(options.data, "ko", 100)
    return interfaces(Job("summarize", "ko", "hybrid", model), texts, "--model", model)


if __name__ == "__main__":
    main()
