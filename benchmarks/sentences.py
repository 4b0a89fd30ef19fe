"""F1 of sentence boundaries, beside pySBD and kss. The end of a text does not count as one."""

from collections.abc import Callable, Iterable
from itertools import accumulate

import kss
import pysbd

from benchmarks.common import arguments, load, show
from summarizer import split_sentences
from summarizer.evaluation.rouge import overlap_f1
from summarizer.records import Record


def boundaries(number: int, sentences: Iterable[str]) -> list[tuple[int, int]]:
    return [(number, end) for end in accumulate(len("".join(s.split())) for s in sentences)][:-1]


def f1(split: Callable[[str], Iterable[str]], records: list[Record]) -> str:
    found = [b for n, record in enumerate(records) for b in boundaries(n, split(record.text))]
    gold = [
        b for n, record in enumerate(records) for b in boundaries(n, record.fields["sentences"])
    ]
    return f"{overlap_f1(found, gold):.3f}"


def main() -> None:
    data, rows = arguments(__doc__).data, []
    for path in sorted((data / "sentences").iterdir()):
        name = path.name.split(".")[0]
        records, language = load(data, f"sentences/{name}"), name[:2]
        peer = (
            kss.split_sentences if language == "ko" else pysbd.Segmenter(language=language).segment
        )
        ours = f1(
            lambda text, code=language: [s.text for s in split_sentences(text, language=code)],
            records,
        )
        rows.append([name, ours, f1(peer, records)])
    show(["set", "ours", "pySBD, or kss for Korean"], *rows)


if __name__ == "__main__":
    main()
