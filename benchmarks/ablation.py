"""What the three factors of `word2vec-lda` add to the reader: each is held constant in turn."""

from dataclasses import replace

from benchmarks.common import CHINESE_SETS, arguments, pairs_of, show
from benchmarks.quality import measure, ours
from summarizer import Default
from summarizer.evaluation import evaluate_desk
from summarizer.options import SummaryOptions

WITHOUT = {
    "TextRank over word vectors": {"damping": 0},
    "the position weights": {"head": 0.5, "tail": 0.5},
    "LDA keywords": {"keyword_hit": 0.2},
}


def main() -> None:
    data = arguments(__doc__).data
    desk, sets = pairs_of(data, "zh/desk.dev"), {n: pairs_of(data, n) for n in CHINESE_SETS}
    every = {name: value for settings in WITHOUT.values() for name, value in settings.items()}
    rows = []
    for label, settings in {"nothing": {}, **WITHOUT, "all three": every}.items():
        method = replace(Default(), **settings)
        slots = evaluate_desk(desk, {label: SummaryOptions(method=method)})[label].values()
        rouge2 = measure(ours(method), sets)[:, 1].mean()
        rows.append([label, *(slot["sound"] for slot in slots), rouge2])
    show(["Without", "sound lines", "sound teasers", "mean ROUGE-2"], *rows)


if __name__ == "__main__":
    main()
