"""`summarizer batch` on 20,000 articles, against a plain loop over sumy's TextRank.

With --memory, its peak memory on 50,000 and 500,000 articles, in and out of each format.
"""

import json
import tempfile
import time
from pathlib import Path

from benchmarks.common import arguments, news, python, repeated, show, write_jsonl
from benchmarks.peers import sumy
from benchmarks.readers import WRITERS

ARTICLES, TIMED = 50_000, 20_000


def batch(source: Path, output: Path, *options: object) -> tuple[float, float]:
    return python(
        "-m", "summarizer", "batch", source, "-o", output, "--overwrite", "--quiet", *options
    )


def speed(texts: list[str], folder: Path) -> None:
    source = write_jsonl(folder / "in.jsonl", repeated(texts, TIMED))
    one, two = (batch(source, folder / "out.jsonl", "--workers", workers)[0] for workers in (1, 2))
    began = time.perf_counter()
    with source.open(encoding="utf-8") as lines:
        rows = (
            {"id": r["id"], "summary": "".join(sumy()(r["text"]))} for r in map(json.loads, lines)
        )
        write_jsonl(folder / "sumy.jsonl", rows)
    peer = time.perf_counter() - began
    results = {"sumy loop": peer, "1 worker": one, "2 workers": two}
    show(
        ["", "seconds", "times sumy", "times 1 worker"],
        *([n, s, peer / s, one / s] for n, s in results.items()),
    )


def memory(texts: list[str], folder: Path) -> None:
    # Memory does not depend on the method, so the quickest runs here, on shortened articles.
    texts, rows = [text[:200] for text in texts], []
    for kind in ("jsonl", "csv", "parquet"):
        peaks = []
        for count in (ARTICLES, 10 * ARTICLES):
            WRITERS[kind](source := folder / f"in.{kind}", repeated(texts, count))
            peaks.append(
                round(batch(source, folder / f"out.{kind}", "--workers", 2, "--method", "lead")[1])
            )
        rows.append([kind, *peaks])
    show(["peak MB, all processes", "50,000", "500,000"], *rows)


def main() -> None:
    options = arguments(__doc__, "--memory")
    texts = news(options.data, "zh", 20_000)
    with tempfile.TemporaryDirectory() as folder:
        (memory if options.memory else speed)(texts, Path(folder))


if __name__ == "__main__":
    main()
