"""What each part of `default` adds: the correction is fitted again without it.

The last row uses the bundled correction with a model trained on a hundred articles and no pairs.
"""

import tempfile
from dataclasses import replace

from benchmarks.common import CHINESE_SETS, MAINLAND, arguments, load, pairs_of, show
from benchmarks.quality import measure, ours
from summarizer import Default, Summarizer
from summarizer.methods.default.features import FEATURE_GROUPS, FEATURES
from summarizer.model.model import CORRECTION
from training import train
from training.weights.correction import correction_examples
from training.weights.network import fit_network

TRAINING_SETS = ("zh/rfi.train", "zh/bbc.train", "zh/headline.train")
PAIRS_FROM_EACH = 3000
WITHOUT_FACTOR = {
    "TextRank over word vectors": Default(damping=0),
    "position weights": Default(head=0.5, tail=0.5),
    "LDA keywords": Default(keyword_hit=0.2),
}


def main() -> None:
    data = arguments(__doc__).data
    pairs = [pair for name in TRAINING_SETS for pair in pairs_of(data, name)[:PAIRS_FROM_EACH]]
    bundled, rows = Summarizer().model("zh"), []

    def score(label: str, summarizer: Summarizer, method: Default) -> None:
        sets = {name: pairs_of(data, name, summarizer=summarizer) for name in CHINESE_SETS}
        rouge2 = measure(ours(method), sets)[:, 1]
        rows.append([label, *rouge2, rouge2.mean()])

    def refit(label: str, examples: list, method: Default, dropped: tuple[str, ...] = ()) -> None:
        kept = [row for row, name in enumerate(FEATURES) if name not in dropped]
        network = fit_network(
            [replace(e, features=e.features[kept]) for e in examples], None, 0, 0.3
        )
        weights = network.to_weights([FEATURES[row] for row in kept])
        score(label, Summarizer(replace(bundled, weights={CORRECTION: weights})), method)

    examples = correction_examples(pairs, Default())
    refit("everything", examples, Default())
    for group, names in FEATURE_GROUPS.items():
        refit(f"without {group} features", examples, Default(), names)
    for label, method in WITHOUT_FACTOR.items():
        refit(f"without {label}", correction_examples(pairs, method), method)
    score("without the correction", Summarizer(replace(bundled, weights={})), Default())
    with tempfile.TemporaryDirectory() as folder:
        train(load(data, MAINLAND, 100), folder, workers=1)
        score("a model of 100 articles", Summarizer(folder), Default())
    show(["ROUGE-2", *CHINESE_SETS, "mean"], *rows)


if __name__ == "__main__":
    main()
