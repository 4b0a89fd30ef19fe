"""Korean, through Kiwi (the `ko` extra). Only sentence splitting works without it."""

import re
from importlib import import_module
from typing import Any

from summarizer.languages.ko import clauses, sentences
from summarizer.text.folding import Folding
from summarizer.text.language import Language, packaged


def _morphemes() -> Any:
    return import_module("summarizer.languages.ko.morphemes")


LANGUAGE = Language(
    code="ko",
    joiner=" ",
    full_stop=".",
    cut_ending="다.",
    stopwords=frozenset(packaged(__name__, "stopwords.txt").split()),
    sample=packaged(__name__, "sample.txt"),
    segmenters={"kiwi": lambda: _morphemes().cut},
    fold=Folding({"【": "[", "】": "]", "ㆍ": "·", "。": "."}),
    split=sentences.split,
    content=sentences.content,
    tag=lambda plain, folded: _morphemes().tag(folded),
    clauses=clauses.clauses,
    needs_previous=clauses.needs_previous,
    tells_apart=clauses.tells_apart,
    date=re.compile(r"일(?<=\d일)|오늘|어제"),
)
