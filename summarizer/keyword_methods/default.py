"""Whole phrases and names, ranked by a small fitted network, with no two variants of one.

The weights are for a language, not for a model. `benchmarks/keyword_weights.py` fits them.
"""

import json
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from itertools import combinations

import numpy as np

from summarizer.document import Floats
from summarizer.keyword_methods.base import Keyword, KeywordMethod
from summarizer.keyword_methods.passage import Passage, Run
from summarizer.keyword_methods.phrases import FEATURES, Phrase, find_phrases, phrase_features
from summarizer.model.article import Article
from summarizer.ranking.network import Network

WEIGHTS = files(__package__) / "weights.json"

_LONGEST_SEARCHED = 20


@dataclass(frozen=True)
class DefaultKeywords(KeywordMethod):
    name = "default"

    def keywords(self, article: Article, top: int) -> list[Keyword]:
        passage = Passage(article)
        if not (phrases := find_phrases(passage)):
            return []
        odds = _network(article.language.code)(phrase_features(passage, phrases))
        return distinct(passage, phrases, odds / odds.sum(), top)


def distinct(passage: Passage, phrases: list[Phrase], scores: Floats, top: int) -> list[Keyword]:
    """Best first, leaving out a phrase that overlaps a better one, or is its initials."""
    scores = scores.astype(np.float64).round(6)
    found: list[Keyword] = []
    wholes: set[str] = set()
    parts: set[str] = set()
    taken: set[int] = set()
    for number in np.argsort(-scores, kind="stable").tolist():
        run = phrases[number].run
        key, own_parts = passage.key(run), _parts(passage, run)
        if key not in parts and wholes.isdisjoint(own_parts) and taken.isdisjoint(range(*run)):
            found.append(Keyword(passage.spelling(run), scores.item(number)))
            if len(found) == top:
                break
            wholes.add(key)
            parts |= own_parts
            taken.update(range(*run))
    return found


def _parts(passage: Passage, run: Run) -> set[str]:
    """The keys of the phrases inside this one, itself included, and its initials."""
    words = " ".join(passage.keys[run[0] : run[1]]).split()
    # Where no spaces mark them, the same characters can be cut into words in several ways.
    units = words if all(map(str.isascii, words)) else list("".join(words))[:_LONGEST_SEARCHED]
    parts = {"".join(units[start:end]) for start, end in combinations(range(len(units) + 1), 2)}
    return parts | {"".join(words), "".join(word[0] for word in words)}


@cache
def _network(language: str) -> Network:
    """A language without weights of its own takes those of Chinese, which also builds compounds."""
    weights = json.loads(WEIGHTS.read_bytes())
    return Network.from_weights(weights.get(language, weights["zh"]), FEATURES)
