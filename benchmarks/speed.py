"""Speed on one core: `default` by length, and through every interface.

A flag runs only that part; --methods times every method, not `default` alone.
"""

import tempfile
from functools import partial
from pathlib import Path

from benchmarks.common import MAINLAND, arguments, load, news, one_core, python, race, show
from benchmarks.interfaces import INTERFACES, Job, peer_service
from benchmarks.peers import sumy
from summarizer import extract_many, summarize
from summarizer.languages import LANGUAGES
from summarizer.methods import METHODS
from tests.samples import BUNDLED_KEYWORD_METHODS
from tests.servers import service

SHORT, LONG = 200, 30_000  # Characters.
ARTICLES = {"zh": 2000, "en": 400, "ko": 150}


def pieces(texts: list[str], size: int, count: int) -> list[str]:
    joined = "\n".join(texts)
    return [joined[n * size : (n + 1) * size] for n in range(count)]


def by_length(data: Path) -> None:
    texts = news(data, "zh", 5000)
    sets = {
        "Ordinary news": texts[:3000],
        "Mainland news alone": [record.text for record in load(data, MAINLAND)[-2000:]],
        "10,000 characters": pieces(texts, 10_000, 40),
    }
    calls = {
        "sumy": sumy(),
        "default": summarize,
        "max_chars=120": partial(summarize, max_chars=120),
        "word2vec-lda": partial(summarize, method="word2vec-lda"),
    }
    runners = {
        name: lambda batch, call=call: list(map(call, batch)) for name, call in calls.items()
    }
    runners["with tags, in a batch"] = lambda batch: [
        summary.keywords for summary in extract_many(batch, workers=1, max_chars=120)
    ]
    rows = []
    for label, part in sets.items():
        size = min(250, len(part) // 2)
        seconds = race(runners, [part[n : n + size] for n in range(0, len(part), size)], 1)
        peer = seconds.pop("sumy")
        length = sum(map(len, part)) // len(part)
        rows.append([label, length, 1000 * peer / size, *(peer / s for s in seconds.values())])
    show(["Times sumy", "characters", "sumy's ms", *list(runners)[1:]], *rows)

    huge = {size: race({"": summarize}, pieces(texts, size, 3))[""] for size in (10**5, 10**6)}
    script = (
        "import sys, summarizer; summarizer.summarize(open(sys.argv[1], encoding='utf-8').read())"
    )
    with tempfile.NamedTemporaryFile() as file:
        Path(file.name).write_text(pieces(texts, 10**6, 1)[0], encoding="utf-8")
        peak = python("-c", script, file.name, every=0.005)[1]
    show(
        ["default", "ms at 100,000", "ms at 1,000,000", "growth", "peak MB"],
        ["", 1000 * huge[10**5], 1000 * huge[10**6], huge[10**6] / huge[10**5], peak],
    )


def by_interface(data: Path, every_method: bool = False) -> None:
    """benchmarks/neural.py times the neural methods."""
    tables = {
        "summarize": [n for n in METHODS if not METHODS[n].neural],
        "keywords": BUNDLED_KEYWORD_METHODS,
    }
    with service() as ours, peer_service() as theirs:
        for code in LANGUAGES:
            texts = news(data, code, ARTICLES[code])
            sizes = {
                "short": [text[:SHORT] for text in texts],
                "ordinary": texts,
                "long": pieces(texts, LONG, 5),
            }
            for kind, methods in tables.items():
                rows = []
                for size, part in sizes.items():
                    peer = Job(kind, code, None).seconds(part, theirs.base_url.port)
                    rows.append([f"{size}: the peer's ms", *(1000 * seconds for seconds in peer)])
                    for method in methods if every_method else methods[:1]:
                        own = Job(kind, code, method).seconds(part, ours.base_url.port)
                        rows.append(
                            [f"  {method}", *(a / b for a, b in zip(peer, own, strict=True))]
                        )
                show([f"{code} {kind}, times the fastest peer", *INTERFACES], *rows)


def main() -> None:
    options = arguments(__doc__, "--lengths", "--interfaces", "--methods")
    one_core()
    if not (options.interfaces or options.methods):
        by_length(options.data)
    if not options.lengths:
        by_interface(options.data, options.methods)


if __name__ == "__main__":
    main()
