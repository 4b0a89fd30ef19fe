"""Korean, through Kiwi (the `ko` extra). Only sentence splitting works without it."""

from importlib import import_module
from typing import Any

from summarizer.languages.ko import cues, sentences
from summarizer.text.folding import Folding
from summarizer.text.language import Language, packaged


def _morphemes() -> Any:
    return import_module("summarizer.languages.ko.morphemes")


LANGUAGE = Language(
    code="ko",
    joiner=" ",
    full_stop=".",
    comma=",",
    stretch=1.5,
    weak_ending="다.",
    stopwords=frozenset(packaged(__name__, "stopwords.txt").split()),
    sample=packaged(__name__, "sample.txt"),
    segmenters={"kiwi": lambda: _morphemes().cut},
    fold=Folding({"【": "[", "】": "]", "ㆍ": "·", "。": "."}),
    split=sentences.split,
    tag=lambda plain, folded: _morphemes().tag(folded),
    cues=cues.CUES,
)
