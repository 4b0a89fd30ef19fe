"""The options of a call, checked once however many articles they serve."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, fields
from functools import partial
from typing import Any

from summarizer.article import Article
from summarizer.errors import check_choice, check_count, check_type
from summarizer.keyword_methods import KEYWORD_METHODS, Keyword, KeywordMethod
from summarizer.languages import LANGUAGES
from summarizer.methods import METHODS, Method, Word2VecLda
from summarizer.methods.base import Draft
from summarizer.model import Model
from summarizer.selection import Budget
from summarizer.settings import resolve
from summarizer.summary import Summary
from summarizer.text.document import Sentence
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

    @classmethod
    def from_names(cls, options: Mapping[str, Any]) -> "SummaryOptions":
        if not options:
            return _NO_OPTIONS
        for name in options:
            check_choice("option", name, _SUMMARY_OPTIONS)
        return cls(**options)

    def method_for(self, model: Model) -> Method:
        # `default` builds on `word2vec-lda`, and takes the weights that were fitted for it.
        owner = Word2VecLda if isinstance(self.resolved, Word2VecLda) else self.resolved
        return resolve(self.method, METHODS, model.weights.get(owner.name, {}), self.settings)

    def extract(self, article: Article) -> Draft:
        if not article.size:
            return Draft()
        return self.method_for(article.model).summarize([article], self.budget)[0]

    def summaries(
        self, articles: list[Article], keywords: "KeywordOptions | None" = None
    ) -> list[Summary]:
        extracts: dict[Article, Draft] = {}
        for model in {article.model for article in articles if article.size}:
            batch = [article for article in articles if article.model is model and article.size]
            extracts.update(
                zip(batch, self.method_for(model).summarize(batch, self.budget), strict=True)
            )
        return [
            self._summary(article, extracts.get(article) or Draft(), keywords)
            for article in articles
        ]

    def finders(
        self, read: Callable[[], Article], keywords: "KeywordOptions | None" = None
    ) -> dict[str, Any]:
        """The fields by which a `Summary` finds its keywords and candidates, if it is asked."""

        def candidates() -> list[Sentence]:
            article = read()
            return self.method_for(article.model).candidates(article) if article.size else []

        return {
            "find_keywords": lambda: [k.text for k in (keywords or KeywordOptions()).find(read())],
            "find_candidates": candidates,
        }

    def _summary(
        self, article: Article, extract: Draft, keywords: "KeywordOptions | None"
    ) -> Summary:
        # Not the article itself, which holds large arrays.
        again = partial(Article, article.document, article.model, article.tokenizer)
        return Summary(
            extract.text,
            extract.sentences(),
            article.document.text.source,
            article.language.code,
            self.resolved.name,
            article.model.fingerprint,
            extract.truncated,
            extract.generated,
            extract.review(),
            **self.finders(again, keywords),
        )


_SUMMARY_OPTIONS = [item.name for item in fields(SummaryOptions) if item.init]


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

    def find(self, article: Article) -> list[Keyword]:
        return self.resolved.keywords(article, self.top) if article.size else []


def _check_reading(language: str | None, markup: str) -> None:
    check_choice("markup", markup, MARKUPS)
    if language is not None:
        check_choice("language", language, LANGUAGES)


_NO_OPTIONS = SummaryOptions()
