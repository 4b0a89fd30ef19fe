"""A document as a model sees it. Each array is made once, for whichever method needs it."""

from collections import Counter
from dataclasses import replace

import numpy as np

from summarizer._util.arrays import Floats, Ints
from summarizer._util.lazy import lazy
from summarizer.model.model import Model
from summarizer.ranking.graphs import Matrix, count_matrix, sums_by_row
from summarizer.text.bigrams import Bigrams
from summarizer.text.document import Document, Span, Tokens
from summarizer.tokenizer import Tokenizer

_SHORT_SENTENCE = 10
_FEW_UNKNOWN = 0.2


class Article:
    def __init__(self, document: Document, model: Model, tokenizer: Tokenizer) -> None:
        self.document = document
        self.model = model
        self.tokenizer = tokenizer
        self.language = tokenizer.language
        self.size = len(document.spans)

    @lazy
    def clause_edges(self) -> Ints:
        """Sentence i has the clauses from edges[i] up to edges[i + 1]."""
        document = self.document
        return document.clauses.end.searchsorted([0, *[end for _, end in document.spans]], "right")

    @lazy
    def tokens(self) -> Tokens:
        return self.tokenizer.tokens(self.document)

    @lazy
    def rows(self) -> Ints:
        """Each word's row in the model, or -1."""
        return self.model.rows(self.tokens.words)

    @lazy
    def frequency(self) -> Ints:
        return np.bincount(self.tokens.word)

    @lazy
    def counts(self) -> Matrix:
        """Sentences by words."""
        return self.weighted_counts(None)

    @lazy
    def presence(self) -> Matrix:
        return (self.counts > 0).astype(np.float64)

    @lazy
    def sentence_vectors(self) -> Floats:
        return self._summed(self._unknown_words())

    @lazy
    def rough_vectors(self) -> Floats:
        """In half the time: of a few unknown words, only the user's own entries count."""
        if np.count_nonzero(self.rows < 0) > _FEW_UNKNOWN * len(self.rows):
            return self.sentence_vectors
        entries = self.tokenizer.user_dict
        unknown = self._unknown_words().items() if entries else ()
        return self._summed({place: word for place, word in unknown if word in entries})

    @lazy
    def topic_mixture(self) -> Floats:
        return self.model.topics.mixture(self.rows, self.frequency)

    @lazy
    def topic_probability(self) -> Floats:
        """p(w|d) of each word; 0 for a word that the model does not know."""
        return self.model.topics.probability(self.rows, self.topic_mixture)

    @lazy
    def rough_probability(self) -> Floats:
        """In half the time, from one step of inference."""
        topics = self.model.topics
        return topics.probability(self.rows, topics.mixture(self.rows, self.frequency, 1))

    @lazy
    def bigrams(self) -> Bigrams:
        return Bigrams.of(self.document)

    def weighted_counts(self, token_weights: Floats | None) -> Matrix:
        tokens = self.tokens
        shape = (self.size, len(self.tokens.words))
        return count_matrix(tokens.sentence, tokens.word, shape, token_weights)

    def spelling(self, word: int) -> str:
        """A word as the article first writes it."""
        tokens = self.tokens
        first = (tokens.word == word).argmax()
        start = tokens.start.item(first) + self.document.shift(tokens.sentence.item(first))
        return self.document.text.plain[start : start + len(tokens.words[word])]

    def with_short_sentences_joined(self) -> "Article":
        """Each of ten characters or fewer becomes part of the one before it in its paragraph."""
        spans: list[Span] = []
        folded = self.document.text.folded
        uses = Counter(folded[start:end] for start, end in self.document.spans)
        for start, end in self.document.spans:
            if (
                spans
                and end - start <= _SHORT_SENTENCE
                and folded[spans[-1][1] : start] in ("", " ")
                # Joined, a repeat would no longer look like one.
                and max(uses[folded[start:end]], uses[folded[slice(*spans[-1])]]) < 2
            ):
                start = spans.pop()[0]
            spans.append((start, end))
        return Article(replace(self.document, spans=spans), self.model, self.tokenizer)

    def _unknown_words(self) -> dict[int, str]:
        return {word: self.tokens.words[word] for word in (self.rows < 0).nonzero()[0].tolist()}

    def _summed(self, unknown: dict[int, str]) -> Floats:
        vectors, tokens = self.model.word_vectors(self.rows, unknown), self.tokens
        return sums_by_row(tokens.sentence, tokens.word, self.size, vectors).astype(np.float64)
