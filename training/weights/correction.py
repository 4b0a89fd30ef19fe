"""Fit the correction of `default`: it should favour the pairs that the reference summary holds."""

from collections.abc import Iterable

import numpy as np

from summarizer.article import Article
from summarizer.errors import InvalidValue
from summarizer.evaluation import Pair
from summarizer.evaluation.rouge import tokens
from summarizer.methods import Word2VecLda
from summarizer.methods.default.features import features
from training.weights.network import Example

_PAIRS_KEPT = 400  # Of each article, to bound memory.
# Archives often keep a standfirst apart from its text. Fitted on those alone, the correction would
# learn that an article with a title has a weak opening, so some are also shown with it on top.
_RESTORED_EVERY = 7
_RESTORED_WEIGHT = 0.4  # Such an opening matches perfectly, and would outweigh the real pairs.


def correction_examples(pairs: Iterable[Pair], method: Word2VecLda) -> list[Example]:
    examples = []
    for number, pair in enumerate(pairs):
        article, source = pair.article, pair.article.document.text.source
        examples.append(_example(article, pair.reference, method, number))
        if pair.record.title and number % _RESTORED_EVERY == 0 and pair.reference not in source:
            document = article.tokenizer.read(f"{pair.reference}\n{source}", pair.record.title)
            restored = Article(document, article.model, article.tokenizer)
            examples.append(_example(restored, pair.reference, method, number, _RESTORED_WEIGHT))
    if not any(examples):
        raise InvalidValue("no summary shares any wording with its article; are the columns right?")
    return [example for example in examples if example]


def _example(
    article: Article, reference: str, method: Word2VecLda, seed: int, weight: float = 1
) -> Example | None:
    found = article.pairs
    _, hit = found.found_in(article.language.fold(reference))
    kept = np.random.default_rng(seed).permutation(found.is_new.nonzero()[0])[:_PAIRS_KEPT]
    if not hit[kept].any():
        return None
    base = method.score(method.factors(article))[found.sentence[kept]]
    # Each pair's part in a ROUGE-2 score, scaled up for those that were not kept.
    target = hit[kept] * (weight * found.is_new.sum() / len(kept) / (len(tokens(reference)) + 30))
    return Example(
        features(article)[:, kept].astype(np.float16),
        np.log(base + 1e-3).astype(np.float32),
        target.astype(np.float32),
    )
