"""The key phrases of a paper: noun phrases, ranked by a small fitted network.

The weights are for a language, not for a model. `python -m training.phrases` fits them.
"""

import json
from functools import cache
from importlib.resources import files
from itertools import accumulate, combinations, islice

from summarizer._util.arrays import Floats
from summarizer.article import Article
from summarizer.keyword_methods.base import Keyword
from summarizer.keyword_methods.passage import Passage, Runs, ranked
from summarizer.keyword_methods.phrases import FEATURES, find_phrases, phrase_features
from summarizer.ranking.network import Network

WEIGHTS = files(__package__) / "papers.json"

_LONGEST_SEARCHED = 20


def key_phrases(article: Article, top: int) -> list[Keyword]:
    passage = Passage(article)
    if not len((phrases := find_phrases(passage)).uses):
        return []
    odds = _network(article.language.code)(phrase_features(passage, phrases))
    return distinct(passage, phrases.runs, odds / odds.sum(), top)


def distinct(passage: Passage, runs: Runs, scores: Floats, top: int) -> list[Keyword]:
    """Best first, leaving out a phrase that overlaps a better one, or is its initials."""
    found: list[Keyword] = []
    wholes: set[str] = set()
    parts: set[str] = set()
    taken: set[int] = set()
    for start, stop, score in ranked(runs, scores):
        words = " ".join(passage.keys[start:stop]).split()
        if (key := "".join(words)) in parts or not taken.isdisjoint(range(start, stop)):
            continue
        if wholes.isdisjoint(own_parts := _parts(words, key)):
            found.append(Keyword(passage.spelling(start, stop), score))
            if len(found) == top:
                break
            wholes.add(key)
            parts.update(own_parts)
            taken.update(range(start, stop))
    return found


def _parts(words: list[str], key: str) -> list[str]:
    """The keys of the phrases inside this one, itself included, and its initials."""
    # Where no spaces mark them, the same characters can be cut into words in several ways.
    edges = accumulate(map(len, words), initial=0) if key.isascii() else range(len(key) + 1)
    inside = [key[start:end] for start, end in combinations(islice(edges, _LONGEST_SEARCHED), 2)]
    return [*inside, key, "".join([word[0] for word in words])]


@cache
def _network(language: str) -> Network:
    """A language without weights of its own takes those of Chinese, which also builds compounds."""
    weights = json.loads(WEIGHTS.read_bytes())
    return Network.from_weights(weights.get(language, weights["zh"]), FEATURES)
