"""What a user needs to judge a newly trained model."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from summarizer.model import Model
from summarizer.model.embedding import unit
from training.corpus.comparing import BUNDLED, HELD_OUT, NEW
from training.corpus.tokenized import Intake

_FAILURES_SHOWN = 20


@dataclass(frozen=True)
class TrainingReport:
    """What `train` read and learned. Printed, it is the command's report."""

    output: str
    fingerprint: str
    articles: int
    tokens: int
    vocabulary: int
    coverage: float  # The share of tokens that are in the vocabulary.
    intake: Intake
    seconds: float
    topics: list[list[str]]
    neighbours: dict[str, list[str]]
    words_known: dict[str, float]  # By model: the share of the tokens of articles held out.
    words_added: int | None  # To a model or a file of vectors that training started from.
    words_lost: int  # Of the older model's.
    kept: list[str]  # The older model's parts.

    def __str__(self) -> str:
        intake = self.intake
        lines = [
            f"Saved model {self.fingerprint} in {self.output} after {self.seconds:.0f} s.",
            f"Read {intake.records:,} records and trained on {self.articles:,} articles.",
            f"Skipped: {intake.reprints:,} reprints, {intake.empty:,} empty, "
            f"{intake.failed:,} failed.",
            *listed(intake.failures),
            f"{self.tokens:,} tokens; {self.vocabulary:,} words cover {self.coverage:.1%} of them.",
            *self._changes(),
            "",
            f"Words known in {min(self.articles, HELD_OUT):,} articles, each held out in turn:",
            *(f"  {name:14}{share:7.1%}" for name, share in self.words_known.items()),
            *self._advice(),
            "",
            "Topics:",
            *(f"  {number:3} {' '.join(words)}" for number, words in enumerate(self.topics, 1)),
            "",
            "Nearest neighbours:",
            *(f"  {word}: {' '.join(near)}" for word, near in self.neighbours.items()),
        ]
        return "\n".join(lines)

    def _changes(self) -> Iterator[str]:
        if self.words_added is not None:
            yield f"Added {self.words_added:,} words; the others keep their vectors."
        if self.words_lost:
            yield f"{self.words_lost:,} of the older model's words are gone; --update loses none."
        if self.kept:
            yield f"Kept from the older model: {', '.join(self.kept)}."

    def _advice(self) -> Iterator[str]:
        if self.words_added is None and self.words_known[NEW] < self.words_known[BUNDLED]:
            yield (
                "The bundled model knows more of your words. To add yours to it, "
                "train into a new folder with --update."
            )


@dataclass(frozen=True)
class Epoch:
    loss: float
    held_out_loss: float
    held_out_rouge2: float
    seconds: float

    @staticmethod
    def best(epochs: Sequence["Epoch"]) -> int:
        """Its number, from 1. The loss is a steadier guide than ROUGE on a few pairs."""
        return 1 + min(range(len(epochs)), key=lambda i: epochs[i].held_out_loss)

    def __str__(self) -> str:
        return (
            f"loss {self.loss:.3f}; held out, loss {self.held_out_loss:.3f} "
            f"and ROUGE-2 {self.held_out_rouge2:.1f}; {self.seconds:.0f} s"
        )


@dataclass(frozen=True)
class HybridReport:
    """How each epoch of `train_hybrid` did on the pairs held out."""

    output: str
    fingerprint: str
    fitted_on: int
    held_out: int
    failures: list[str]
    epochs: list[Epoch]
    opening_rouge2: float  # Of the first characters of the articles held out.

    def __str__(self) -> str:
        lines = [
            *pairs_read(self.fitted_on, self.failures),
            *(f"Epoch {number}: {epoch}" for number, epoch in enumerate(self.epochs, 1)),
            f"On the {self.held_out:,} pairs held out, "
            f"the opening's ROUGE-2 is {self.opening_rouge2:.1f}.",
            f"Saved model {self.fingerprint} in {self.output} (epoch {Epoch.best(self.epochs)}).",
        ]
        return "\n".join(lines)


def pairs_read(fitted_on: int, failures: list[str]) -> list[str]:
    return [
        f"Fitted on {fitted_on:,} pairs; {len(failures):,} records failed.",
        *listed(failures),
    ]


def listed(failures: list[str]) -> list[str]:
    return [f"  {failure}" for failure in failures[:_FAILURES_SHOWN]]


def topic_words(model: Model, count: int = 10) -> list[list[str]]:
    return [
        [model.words[row] for row in model.topics.top_words(topic, count)]
        for topic in range(len(model.topic_prior))
    ]


def nearest_neighbours(model: Model, words: list[str], count: int = 6) -> dict[str, list[str]]:
    vectors = unit(model.vectors.astype(np.float32))
    return {
        word: [model.words[near] for near in np.argsort(-vectors @ vectors[row])[1 : count + 1]]
        for word, row in zip(words, model.rows(words), strict=True)
    }
