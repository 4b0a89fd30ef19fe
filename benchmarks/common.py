"""What the benchmarks share: the data and the clock."""

import argparse
import json
import os
import subprocess
import sys
import time
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import cycle, islice
from pathlib import Path
from typing import Any

from summarizer import Summarizer
from summarizer.evaluation import Pair, read_pairs
from summarizer.evaluation.table import format_table
from summarizer.readers import Reading, expand, read_records
from summarizer.records import Record

# Each set of summaries that people wrote, with its budget in characters.
CHINESE_SETS = {
    "zh/newsbench.dev": 130,
    "zh/headline.dev": 50,
    "zh/weibo.dev": 120,
    "zh/legal.dev": 130,
}
OTHER_SETS = {"en/cnn.dev": 300, "ko/press.dev": 80}
DESK_SETS = ("zh/desk.dev", "zh/desk-hard.dev", "ko/desk.dev", "en/desk.dev")
MAINLAND = "zh/corpus/mainland-2"
NEWS = {
    "zh": [
        MAINLAND,
        "zh/corpus/cna-traditional",
        "zh/corpus/reuters",
        "zh/corpus/zaobao",
        "zh/rfi.train",
    ],
    "en": ["en/cnn.dev"],
    "ko": ["ko/headline.dev"],
}


def arguments(about: str | None, *flags: str) -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=about)
    parser.add_argument("data", type=Path, help="the data folder; see docs/benchmarks.md")
    for flag in flags:
        parser.add_argument(flag, action="store_true")
    return parser.parse_args()


def path_of(data: Path, name: str) -> Path:
    return data / f"{name}.jsonl.gz"


def load(data: Path, name: str, count: int | None = None) -> list[Record]:
    return list(islice(read_records(expand([path_of(data, name)]), Reading()), count))


def pairs_of(
    data: Path, name: str, role: str = "summary", summarizer: Summarizer | None = None
) -> list[Pair]:
    return list(
        read_pairs(
            summarizer or Summarizer(), load(data, name), print, role=role, language=name[:2]
        )
    )


def repeated(texts: Sequence[str], count: int) -> Iterable[dict[str, str]]:
    """Records that cycle through the texts. Each is numbered, so that none is a reprint."""
    for number, text in enumerate(islice(cycle(texts), count)):
        yield {"id": str(number), "text": f"{text}\n({number})"}


def write_jsonl(path: Path, records: Iterable[Mapping[str, str]]) -> Path:
    with path.open("w", encoding="utf-8") as file:
        file.writelines(json.dumps(record, ensure_ascii=False) + "\n" for record in records)
    return path


def news(data: Path, language: str, count: int) -> list[str]:
    """The last articles of each source, in turns. No speed was tuned on them."""
    sources = [load(data, name)[::-1] for name in NEWS[language]]
    return [record.text for turn in zip(*sources, strict=False) for record in turn][:count]


def race(
    runners: Mapping[str, Callable[[Any], object]], texts: Sequence[Any], turn: int = 100
) -> dict[str, float]:
    """Seconds for each text. The runners take turns, so that a busy moment slows them alike."""
    totals = dict.fromkeys(runners, 0.0)
    for run in runners.values():
        run(texts[0][:500])
    for start in range(0, len(texts), turn):
        for name, run in runners.items():
            began = time.perf_counter()
            for text in texts[start : start + turn]:
                run(text)
            totals[name] += time.perf_counter() - began
    return {name: total / len(texts) for name, total in totals.items()}


def python(*arguments: object, every: float = 0.25) -> tuple[float, float]:
    """Run Python in a new process: its seconds, and the peak MB of its whole process tree."""
    import psutil

    began = time.perf_counter()
    process = psutil.Popen(
        [sys.executable, *map(str, arguments)], stdout=subprocess.DEVNULL, stderr=subprocess.PIPE
    )
    peak = 0
    while True:
        try:
            messages = process.communicate(timeout=every)[1]
            break
        except subprocess.TimeoutExpired:
            try:
                peak = max(
                    peak,
                    sum(p.memory_info().rss for p in [process, *process.children(recursive=True)]),
                )
            except psutil.NoSuchProcess:
                continue
    if process.returncode not in (0, 1) or b"Traceback" in messages:
        raise SystemExit(messages.decode())
    return time.perf_counter() - began, peak / 1e6


def one_core() -> None:
    from summarizer.parallel.local import use_one_thread

    use_one_thread()
    if hasattr(os, "sched_setaffinity"):
        os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})


def show(*rows: Sequence[object]) -> None:
    cells = [
        [f"{cell:.2f}" if isinstance(cell, float) else str(cell) for cell in row] for row in rows
    ]
    print(format_table(cells), end="\n\n", flush=True)
