"""Fit the ranker of a paper's key phrases: `python -m training.phrases DATA [--write]`.

There is no training set for it, so it reports its F1 by five-fold cross-validation. With --write,
the weights are then fitted on every document, and saved into the package.
"""

import argparse
import json
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean

import numpy as np

from summarizer import Summarizer
from summarizer.evaluation import Pair, read_pairs
from summarizer.evaluation.keywords import normalized, references, score_keywords
from summarizer.keyword_methods.papers import WEIGHTS, distinct
from summarizer.keyword_methods.passage import Passage
from summarizer.keyword_methods.phrases import FEATURES, Phrases, find_phrases, phrase_features
from summarizer.ranking.network import Network
from training.inputs import training_records
from training.weights.network import Example, fit_network

# Each set, with how many phrases are scored.
PAPER_SETS = {
    "zh/csl.dev": 5,
    "en/hulth2003.dev": 10,
    "en/semeval2010.dev": 10,
    "en/krapivin2009.dev": 10,
}

_FOLDS = 5
_PRIOR = 0.5


@dataclass
class _Paper:
    set_name: str
    pair: Pair
    passage: Passage
    phrases: Phrases
    example: Example

    @classmethod
    def of(cls, set_name: str, pair: Pair) -> "_Paper":
        passage = Passage(pair.article)
        phrases, wanted = find_phrases(passage), references(pair)
        forms = set().union(*wanted)
        texts = map(passage.spelling, *phrases.runs)
        hit = [normalized(text, pair.article.language) in forms for text in texts]
        # A hit's part in F1.
        target = np.array(hit, dtype=np.float32) / np.float32(len(wanted) + PAPER_SETS[set_name])
        example = Example(phrase_features(passage, phrases), 0 * target, target)
        return cls(set_name, pair, passage, phrases, example)

    def f1(self, network: Network) -> float:
        scores, top = network(self.example.features), PAPER_SETS[self.set_name]
        found = distinct(self.passage, self.phrases.runs, scores, top)
        return 100 * score_keywords([keyword.text for keyword in found], self.pair)[2]


def _fit(papers: list[_Paper]) -> Network:
    examples = [paper.example for paper in papers if paper.example.target.any()]
    return fit_network(examples, None, seed=0, prior=_PRIOR)


def _read(data: Path, name: str) -> list[_Paper]:
    records = training_records(data / f"{name}.jsonl.gz", None)
    pairs = read_pairs(Summarizer(), records, print, role="keywords", language=name[:2])
    return [_Paper.of(name, pair) for pair in pairs]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the data folder; see docs/benchmarks.md")
    parser.add_argument("--write", action="store_true")
    options, weights = parser.parse_args(), {}
    for language in ("zh", "en"):
        names = [name for name in PAPER_SETS if name.startswith(language)]
        papers = [paper for name in names for paper in _read(options.data, name)]
        networks = [
            _fit([paper for place, paper in enumerate(papers) if place % _FOLDS != fold])
            for fold in range(_FOLDS)
        ]
        for name in names:
            own = [(place, paper) for place, paper in enumerate(papers) if paper.set_name == name]
            print(f"{name}: {fmean(paper.f1(networks[at % _FOLDS]) for at, paper in own):.1f}")
        if options.write:
            weights[language] = _fit(papers).to_weights(FEATURES)
    if options.write:
        Path(str(WEIGHTS)).write_text(json.dumps(weights).replace('], "', '],\n"') + "\n")


if __name__ == "__main__":
    main()
