"""The options of a call, checked once however many articles they serve."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from summarizer.errors import check_choice, check_count, check_type
from summarizer.keyword_methods import KEYWORD_METHODS, KeywordMethod
from summarizer.languages import LANGUAGES
from summarizer.methods import METHODS, Method, Word2VecLda
from summarizer.model import Model
from summarizer.selection import Budget
from summarizer.settings import resolve
from summarizer.text.markup import MARKUPS


@dataclass
class SummaryOptions:
    sentences: int | None = None
    ratio: float | None = None
    max_chars: int | None = None
    compress: bool = False
    method: str | Method = "default"
    settings: Mapping[str, Any] | None = None
    language: str | None = None
    markup: str = "auto"
    budget: Budget = field(init=False, repr=False)
    resolved: Method = field(init=False, repr=False)

    def __post_init__(self) -> None:
        _check_reading(self.language, self.markup)
        self.budget = Budget(self.sentences, self.ratio, self.max_chars, self.compress)
        self.resolved = resolve(self.method, METHODS, {}, self.settings)

    def method_for(self, model: Model) -> Method:
        # `default` builds on `word2vec-lda`, and takes the weights that were fitted for it.
        owner = Word2VecLda if isinstance(self.resolved, Word2VecLda) else self.resolved
        return resolve(self.method, METHODS, model.weights.get(owner.name, {}), self.settings)


@dataclass
class KeywordOptions:
    top: int = 10
    method: str | KeywordMethod = "default"
    settings: Mapping[str, Any] | None = None
    implied: bool = False
    language: str | None = None
    markup: str = "auto"
    resolved: KeywordMethod = field(init=False, repr=False)

    def __post_init__(self) -> None:
        _check_reading(self.language, self.markup)
        check_count("top", self.top)
        check_type("implied", self.implied, bool, "True or False")
        # Only topics can imply a word, so asking for implied words chooses that method.
        method = "lda" if self.implied and self.method == "default" else self.method
        self.resolved = resolve(method, KEYWORD_METHODS, {}, self.settings)
        if self.implied:
            self.resolved = resolve(self.resolved, KEYWORD_METHODS, {}, {"implied": True})


def _check_reading(language: str | None, markup: str) -> None:
    check_choice("markup", markup, MARKUPS)
    if language is not None:
        check_choice("language", language, LANGUAGES)
