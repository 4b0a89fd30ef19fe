"""From articles that have been read to their summaries."""

import hashlib
from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from typing import Any

from summarizer.article import Article
from summarizer.methods import Method
from summarizer.methods.base import Draft
from summarizer.options import KeywordOptions, SummaryOptions
from summarizer.summary import Summary
from summarizer.text.document import Sentence
from summarizer.tokenizer import Tokenizer


def drafts(articles: Sequence[Article], options: SummaryOptions) -> list[Draft]:
    """Those of one model go to their method together, so that it can share work among them."""
    found: dict[Article, Draft] = {}
    for model in {article.model for article in articles if article.size}:
        batch = [article for article in articles if article.model is model and article.size]
        drafted = options.method_for(model).summarize(batch, options.budget)
        found.update(zip(batch, drafted, strict=True))
    return [found.get(article) or Draft() for article in articles]


def summary_of(
    article: Article,
    draft: Draft,
    options: SummaryOptions,
    keywords: KeywordOptions | None = None,
    record_id: Any = None,
) -> Summary:
    # Not the article itself, which holds large arrays.
    again = partial(Article, article.document, article.model, article.tokenizer)
    return Summary(
        draft.text,
        draft.sentences(),
        article.document.text.source,
        article.language.code,
        options.resolved.name,
        fingerprint(article, options),
        draft.truncated,
        draft.generated,
        draft.review(),
        record_id,
        **finders(again, options, keywords),
    )


def summarized(article: Article, options: SummaryOptions) -> Summary:
    return summary_of(article, drafts([article], options)[0], options)


def finders(
    read: Callable[[], Article], options: SummaryOptions, keywords: KeywordOptions | None = None
) -> dict[str, Any]:
    """The fields by which a `Summary` finds its keywords and candidates, if it is asked."""

    def find_keywords() -> list[str]:
        wanted = keywords or KeywordOptions()
        return [keyword.text for keyword in wanted.resolved.find(read(), wanted.top)]

    def find_candidates() -> list[Sentence]:
        article = read()
        return options.method_for(article.model).candidates(article) if article.size else []

    return {"find_keywords": find_keywords, "find_candidates": find_candidates}


def fingerprint(article: Article, options: SummaryOptions) -> str:
    """The model's own, unless the caller has changed its words or a method's settings."""
    model = article.model
    is_plain = options.settings is None and isinstance(options.method, str)
    if is_plain and article.tokenizer is model.tokenizer:
        return model.fingerprint
    method = options.method_for(model)
    own = SummaryOptions(method=method.name).method_for(model)
    return _changed(
        model.fingerprint, model.tokenizer, article.tokenizer, None if method == own else method
    )


@lru_cache(maxsize=64)
def _changed(original: str, own: Tokenizer, used: Tokenizer, method: Method | None) -> str:
    if own == used and method is None:
        return original
    parts = (original, used.segmenter, sorted(used.stopwords), sorted(used.user_dict), method)
    return hashlib.sha256(ascii(parts).encode()).hexdigest()[: len(original)]
