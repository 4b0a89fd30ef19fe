"""Summaries on one core, against sumy's TextRank: ordinary news, long texts and a cold start."""

import subprocess
import sys
import time
from functools import partial
from statistics import median

from benchmarks.common import MAINLAND, arguments, load, one_core, race, show, sumy
from summarizer import extract_many, summarize
from summarizer.methods import METHODS

_PEAK = "import resource; print(resource.getrusage(0).ru_maxrss)"
_COLD = {
    "sumy": "from sumy.nlp.tokenizers import Tokenizer\n"
    "from sumy.parsers.plaintext import PlaintextParser\n"
    "from sumy.summarizers.text_rank import TextRankSummarizer\n"
    "TextRankSummarizer()(PlaintextParser.from_string(input(), Tokenizer('chinese')).document, 3)",
    "default": "from summarizer import summarize; summarize(input())",
}


def cold_start(script: str, text: str) -> tuple[float, float]:
    began = time.perf_counter()
    # The shell's fork keeps this process's own peak out of the child's figure.
    command = ["sh", "-c", '"$@"; true', "sh", sys.executable, "-c", f"{script}\n{_PEAK}"]
    done = subprocess.run(
        command, input=text.replace("\n", ""), capture_output=True, encoding="utf-8"
    )
    return time.perf_counter() - began, int(done.stdout) * 1024 / 1e6


def main() -> None:
    texts = [record.text for record in load(arguments(__doc__).data, MAINLAND)]
    one_core()
    runners = {"sumy": sumy(), **{name: partial(summarize, method=name) for name in METHODS}}
    runners["default, max_chars=100"] = partial(summarize, max_chars=100)
    runners["the same, compressed"] = partial(summarize, max_chars=100, compress=True)
    seconds = race(runners, texts[5000:9000])
    show(
        ["Mainland news", "articles/s", "times sumy"],
        *([n, round(1 / s), seconds["sumy"] / s] for n, s in seconds.items()),
    )

    batches = [texts[start : start + 500] for start in range(10_000, 14_000, 500)]
    streams = {"sumy": lambda batch: list(map(sumy(), batch))}
    for name in ("default", "word2vec-lda"):
        streams[name] = lambda batch, name=name: list(extract_many(batch, workers=1, method=name))
    seconds = race(streams, batches, 1)
    show(
        ["extract_many", "articles/s", "times sumy"],
        *([n, round(500 / s), seconds["sumy"] / s] for n, s in seconds.items()),
    )

    joined = "\n".join(texts)
    long = race(
        {"sumy": sumy(), "default": summarize},
        [joined[n * 10_000 :][:10_000] for n in range(30)],
        5,
    )
    huge = {
        size: race({"": summarize}, [joined[n * size :][:size] for n in range(3)])[""]
        for size in (10**5, 10**6)
    }
    show(
        ["default", "ms", "ratio"],
        ["10,000 characters; times sumy", 1000 * long["default"], long["sumy"] / long["default"]],
        ["100,000 characters", 1000 * huge[10**5], ""],
        ["1,000,000 characters; times 100,000", 1000 * huge[10**6], huge[10**6] / huge[10**5]],
    )

    runs = [
        {name: cold_start(script, texts[n]) for name, script in _COLD.items()} for n in range(7)
    ]
    cold = {name: [median(run[name][part] for run in runs) for part in (0, 1)] for name in _COLD}
    show(
        ["New process", "seconds", "MB", "share of sumy's time"],
        *([name, took, round(peak), took / cold["sumy"][0]] for name, (took, peak) in cold.items()),
        ["default, 1,000,000 characters", *cold_start(_COLD["default"], joined[: 10**6]), ""],
    )


if __name__ == "__main__":
    main()
