"""Hostile texts, under a cap on memory and time: each must stay near linear, or be refused.

First come texts of known kinds. Then every regular expression in the package is tried on repeats of
its own characters, and a repeat that makes one backtrack goes through the whole library.
"""

import gc
import random
import re
import resource
import signal
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial

from benchmarks.common import one_core, show
from summarizer import SummarizerError, keywords, summarize
from summarizer.languages import LANGUAGES, load_language
from summarizer.methods import METHODS
from tests.samples import BUNDLED_KEYWORD_METHODS

SMALL, LARGE = 20_000, 200_000
MEMORY, SECONDS = 4 << 30, 60
WORST_GROWTH = 30  # For ten times the text; quadratic time would give 100.

_COMMON = " 1a\nA.,地가"

UNITS = {
    "zh": {
        "one endless sentence": "地铁今天开通",
        "endless clauses": "地铁开通，",
        "tiny sentences": "好。",
        "one sentence repeated": "青川市地铁四号线今天开通，全长二十八公里。",
        "opening quotes": "“",
        "unclosed quotes": "“地",
        "unclosed brackets": "（地",
        "control characters": "\0\x01\ud800",
        "mixed scripts": "地铁 metro 지하철 Метро ちかてつ😀。",
        "wrapped lines": "地铁四号线今天正式开，通\n",
        "bylines": "记者 张三 ",
        "dangling sentences": "他说好。但是不。",
        "tags": "<p>地 ",
    },
    "en": {
        "one endless sentence": "metro line ",
        "one endless word": "a-",
        "tiny sentences": "Go. ",
        "abbreviations": "Mr. ",
        "opening quotes": '"a ',
    },
    "ko": {"one endless word": "지하철", "tiny sentences": "좋다. ", "opening quotes": '"가'},
}
CALLS: dict[str, Callable[..., object]] = {
    **{name: partial(summarize, method=name) for name in METHODS if not METHODS[name].neural},
    "max_chars=100": partial(summarize, max_chars=100, compress=True),
    "max_chars=50,000": partial(summarize, max_chars=50_000),
    "ratio=0.5": partial(summarize, ratio=0.5, compress=True),
    **{f"{name} keywords": partial(keywords, method=name) for name in BUNDLED_KEYWORD_METHODS},
}


def seconds(call: Callable[..., object], *arguments: object, **options: object) -> float:
    began = time.process_time()
    signal.alarm(SECONDS)
    with suppress(SummarizerError, TimeoutError):
        call(*arguments, **options)
    signal.alarm(0)
    return time.process_time() - began


def worst(
    opening: str, unit: str, code: str, calls: list[str], small: int
) -> tuple[float, float, str]:
    """The slowest call's seconds on ten times `small`, its growth, and its name."""
    letter = {"zh": "地", "ko": "가", "en": "A"}[code]
    texts = [f"{opening}{unit * (size // len(unit))}{letter}" for size in (small, 10 * small)]
    took, name = max((seconds(CALLS[name], texts[1], language=code), name) for name in calls)
    return took, took / max(seconds(CALLS[name], texts[0], language=code), 0.005), name


def patterns() -> set[re.Pattern[str]]:
    """Those that the package's modules hold, directly or in a table or an object."""
    found = [vars(module) for name, module in sys.modules.items() if name.startswith("summarizer.")]
    level = [
        value for names in found for value in names.values() if not isinstance(value, type(re))
    ]
    everything = list(level)
    for _ in range(2):
        level = gc.get_referents(*[v for v in level if not isinstance(v, type | type(seconds))])
        everything += level
    return {v for v in everything if isinstance(v, re.Pattern) and isinstance(v.pattern, str)}


def backtracking(pattern: re.Pattern[str], generator: random.Random) -> Iterator[tuple[str, str]]:
    """An opening and a repeat that take the pattern more than linear time."""
    alphabet = [*re.findall(r"[^\W\da-z_]{1,4}|[a-z]{2,}|\W", pattern.pattern), *_COMMON]

    def scrap(least: int) -> str:
        return "".join(generator.choices(alphabet, k=generator.randint(least, 3)))

    tries = {(scrap(0), unit) for _ in range(300) for unit in (scrap(1), *_COMMON[:4])}
    slow = sorted((seconds(pattern.findall, f"{a}{b * 300}地"), a, b) for a, b in tries)
    for took, opening, unit in slow[-3:]:
        if seconds(pattern.findall, f"{opening}{unit * 1200}地") > max(10 * took, 0.003):
            yield opening, unit


def main() -> None:
    def stop(*_: object) -> None:
        raise TimeoutError

    one_core()
    for code in LANGUAGES:
        for call in CALLS.values():
            call(load_language(code).sample * 40)
    resource.setrlimit(resource.RLIMIT_DATA, (MEMORY, MEMORY))
    signal.signal(signal.SIGALRM, stop)
    rows = [
        (f"{code}: {kind}", *worst("", unit, code, list(CALLS), SMALL))
        for code, units in UNITS.items()
        for kind, unit in units.items()
    ]
    show([f"{LARGE:,} characters", "worst seconds", f"times {SMALL:,}", "call"], *rows)

    generator, every = random.Random(0), sorted(patterns(), key=lambda pattern: pattern.pattern)
    suspects = sorted({found for each in every for found in backtracking(each, generator)})
    print(f"{len(every)} regular expressions; {len(suspects)} repeats make one backtrack alone.")
    calls = ["max_chars=100", "default keywords"]
    reached = [
        (f"{code}: {opening!r} + {unit!r}", *worst(opening, unit, code, calls, SMALL // 10))
        for opening, unit in suspects
        for code in LANGUAGES
    ]
    reached.sort(key=lambda row: -row[2])
    show([f"{SMALL:,} characters", "worst seconds", f"times {SMALL // 10:,}", "call"], *reached[:8])
    print(f"Peak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1000:.0f} MB")
    if any(growth > WORST_GROWTH for _, _, growth, _ in rows + reached):
        raise SystemExit("a text takes more than linear time")


if __name__ == "__main__":
    main()
