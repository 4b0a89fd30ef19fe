"""Fit the correction of `default`: it should favour the pairs that the reference summary holds."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

import numpy as np

from summarizer.errors import InvalidValue
from summarizer.evaluation import Pair
from summarizer.evaluation.rouge import tokens
from summarizer.methods import Word2VecLda
from summarizer.methods.features import features
from summarizer.model.article import Article
from training.network import Example

_PAIRS_KEPT = 400  # Of each article, to bound memory.
_RESTORED_EVERY = 14


def correction_examples(pairs: Iterable[Pair], method: Word2VecLda) -> list[Example]:
    examples = [
        example
        for number, pair in enumerate(pairs)
        for article in _variants(pair, number)
        if (example := _example(article, pair.reference, method, number))
    ]
    if not examples:
        raise InvalidValue("no summary shares any wording with its article; are the columns right?")
    return examples


def _variants(pair: Pair, number: int) -> Iterator[Article]:
    """The article, and at times the same without its title, or with its summary on top.

    Archives often keep a standfirst apart from its text. Fitted on those alone, the correction
    would learn that an article with a title has a weak opening.
    """
    yield (article := pair.article)
    document = article.document
    if document.title and number % 4 < 2:
        yield Article(replace(document, title="", plain_title=""), article.model, article.tokenizer)
    if (
        document.title
        and number % _RESTORED_EVERY == 2
        and pair.reference not in document.text.source
    ):
        restored = article.tokenizer.read(
            f"{pair.reference}\n{document.text.source}", pair.record.title
        )
        yield Article(restored, article.model, article.tokenizer)


def _example(article: Article, reference: str, method: Word2VecLda, seed: int) -> Example | None:
    found = article.pairs
    _, hit = found.found_in(article.language.fold(reference))
    kept = np.random.default_rng(seed).permutation(found.is_new.nonzero()[0])[:_PAIRS_KEPT]
    if not hit[kept].any():
        return None
    base = method.score(method.factors(article))[found.sentence[kept]]
    # Each pair's part in a ROUGE-2 score, scaled up for those that were not kept.
    target = hit[kept] * (found.is_new.sum() / len(kept) / (len(tokens(reference)) + 30))
    return Example(
        features(article)[:, kept].astype(np.float16),
        np.log(base + 1e-3).astype(np.float32),
        target.astype(np.float32),
    )
