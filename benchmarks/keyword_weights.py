"""Fit the `default` keyword ranker, and report its F1 by five-fold cross-validation.

There is no training set for keywords. With --write, the weights are then fitted on every document
and saved into the package, so only the cross-validated figures are a fair measure of them.
"""

import json
from dataclasses import dataclass
from pathlib import Path
from statistics import mean

import numpy as np

from benchmarks.common import KEYWORD_SETS, arguments, pairs_of, show
from summarizer.evaluation import Pair
from summarizer.evaluation.keywords import normalized, references, score_keywords
from summarizer.keyword_methods.default import WEIGHTS, distinct
from summarizer.keyword_methods.passage import Passage
from summarizer.keyword_methods.phrases import FEATURES, Phrases, find_phrases, phrase_features
from summarizer.ranking.network import Network
from training.weights.network import Example, fit_network

FOLDS = 5


@dataclass
class Document:
    set_name: str
    pair: Pair
    passage: Passage
    phrases: Phrases
    example: Example

    @classmethod
    def of(cls, set_name: str, pair: Pair) -> "Document":
        passage = Passage(pair.article)
        phrases, wanted = find_phrases(passage), references(pair)
        forms = set().union(*wanted)
        texts = map(passage.spelling, *phrases.runs)
        hit = [normalized(text, pair.article.language) in forms for text in texts]
        # A hit's part in F1.
        target = np.array(hit, dtype=np.float32) / (len(wanted) + KEYWORD_SETS[set_name])
        return cls(
            set_name,
            pair,
            passage,
            phrases,
            Example(phrase_features(passage, phrases), 0 * target, target),
        )

    def f1(self, network: Network) -> float:
        found = distinct(
            self.passage,
            self.phrases.runs,
            network(self.example.features),
            KEYWORD_SETS[self.set_name],
        )
        return 100 * score_keywords([keyword.text for keyword in found], self.pair)[2]


def fit(documents: list[Document]) -> Network:
    return fit_network(
        [d.example for d in documents if d.example.target.any()], None, seed=0, prior=0.5
    )


def cross_validated(data: Path, language: str) -> tuple[dict[str, float], list[Document]]:
    """The F1 on each of a language's sets, and their documents."""
    names = [name for name in KEYWORD_SETS if name.startswith(language)]
    documents = [
        Document.of(name, pair) for name in names for pair in pairs_of(data, name, "keywords")
    ]
    networks = [
        fit([d for i, d in enumerate(documents) if i % FOLDS != fold]) for fold in range(FOLDS)
    ]
    scores = {
        name: mean(d.f1(networks[i % FOLDS]) for i, d in enumerate(documents) if d.set_name == name)
        for name in names
    }
    return scores, documents


def main() -> None:
    options = arguments(__doc__, "--write")
    weights, rows = {}, []
    for language in ("zh", "en"):
        scores, documents = cross_validated(options.data, language)
        rows += [[name, KEYWORD_SETS[name], f1] for name, f1 in scores.items()]
        weights[language] = fit(documents).to_weights(FEATURES)
    show(["set", "top", "F1, cross-validated"], *rows)
    if options.write:
        Path(str(WEIGHTS)).write_text(json.dumps(weights).replace('], "', '],\n"') + "\n")


if __name__ == "__main__":
    main()
