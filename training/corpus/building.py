"""A new model from a tokenized corpus, and perhaps from given word vectors."""

from dataclasses import asdict

from summarizer._util.arrays import Floats
from summarizer.errors import InvalidValue
from summarizer.model import Model
from summarizer.model.embedding import Embedding
from summarizer.model.model import inverse_frequency
from summarizer.model.vocabulary import Vocabulary
from summarizer.tokenizer import Tokenizer
from training.corpus.extending import (
    document_frequency,
    extended_vectors,
    new_words,
    with_unseen_words,
)
from training.corpus.tokenized import TokenizedCorpus, in_model
from training.settings import TrainingSettings

_LEAST_COVERAGE = 0.2  # Below this, given vectors are too few to place the other words.


def fitted(
    corpus: TokenizedCorpus,
    tokenizer: Tokenizer,
    requested: TrainingSettings,
    given: tuple[list[str], Floats] | None,
    workers: int,
    progress: bool,
) -> Model:
    # gensim takes a second to import.
    from training.corpus.fitting import export_topics, fit, fit_topics

    settings = requested.sized_for(len(corpus))
    tokens = corpus.vocabulary(settings.min_count or 1, settings.max_words)
    words = list(map(in_model, tokens))
    if given is None:
        vectors, lda = fit(corpus, tokens, settings, workers, progress)
        log_counts, prior = export_topics(lda)
    else:
        own = Vocabulary(words)
        words, vectors = _around(*given, corpus, settings, progress)
        log_counts, prior = export_topics(fit_topics(corpus, tokens, settings, progress))
        log_counts = with_unseen_words(log_counts, 1)[own.rows(words)]
    return Model(
        tokenizer,
        words,
        vectors,
        log_counts,
        prior,
        document_frequency(words, corpus),
        corpus={
            "articles": len(corpus),
            "tokens": corpus.tokens,
            "coverage": corpus.coverage(words),
        },
        settings={"requested": asdict(requested), "used": asdict(settings)},
    )


def _around(
    words: list[str],
    vectors: Floats,
    corpus: TokenizedCorpus,
    settings: TrainingSettings,
    progress: bool,
) -> tuple[list[str], Floats]:
    """The given words and vectors, then those of the corpus's other words."""
    if (coverage := corpus.coverage(words)) < _LEAST_COVERAGE:
        raise InvalidValue(
            f"the vectors file knows only {coverage:.0%} of the corpus's words; "
            "it may be for another language"
        )
    idf = inverse_frequency(document_frequency(words, corpus), len(corpus))
    known = Embedding(words, vectors, idf, len(words))
    added = new_words(words, corpus, settings)
    return [*words, *added], extended_vectors(known, added, corpus, settings.window, progress)
