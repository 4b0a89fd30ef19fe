"""English. Only parts of speech, for keywords and `tfidf`, need the `en` extra."""

import re
from functools import cache, lru_cache
from importlib import import_module
from typing import Any

from summarizer._util.extras import require
from summarizer.languages.en import cues, sentences
from summarizer.text.folding import Folding
from summarizer.text.language import Language, packaged

_PIECE = re.compile(r"[^\W_]+(?:[-'][^\W_]+)*(?<!'s)|[\W_]+")


def _tagging() -> Any:
    return import_module("summarizer.languages.en.tagging")


@cache
def _stemmer() -> Any:
    """Slow, but the one that published references are stemmed with."""
    return lru_cache(100_000)(require("nltk.stem.porter", "en").PorterStemmer().stem)


LANGUAGE = Language(
    code="en",
    joiner=" ",
    full_stop=".",
    comma=",",
    stretch=3,
    weak_ending=".",
    stopwords=frozenset(packaged(__name__, "stopwords.txt").split()),
    sample=packaged(__name__, "sample.txt"),
    segmenters={"words": lambda: _PIECE.findall},
    fold=Folding({"’": "'", "‘": "'"}),
    split=sentences.split,
    tag=lambda plain, folded: _tagging().tag(plain, folded),
    stem=lambda word: _stemmer()(word),
    cues=cues.CUES,
)
