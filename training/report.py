"""What a user needs to judge a newly trained model."""

from dataclasses import dataclass

import numpy as np

from summarizer.model import Model
from training.corpus import Intake

_FAILURES_SHOWN = 20


@dataclass(frozen=True)
class TrainingReport:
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

    def __str__(self) -> str:
        intake = self.intake
        lines = [
            f"Saved model {self.fingerprint} in {self.output} after {self.seconds:.0f} s.",
            f"Read {intake.records:,} records and trained on {self.articles:,} articles.",
            f"Skipped: {intake.reprints:,} reprints, {intake.empty:,} empty, "
            f"{intake.failed:,} failed.",
            *(f"  {failure}" for failure in intake.failures[:_FAILURES_SHOWN]),
            f"{self.tokens:,} tokens; {self.vocabulary:,} words cover {self.coverage:.1%} of them.",
            "",
            "Topics:",
            *(f"  {number:3} {' '.join(words)}" for number, words in enumerate(self.topics, 1)),
            "",
            "Nearest neighbours:",
            *(f"  {word}: {' '.join(near)}" for word, near in self.neighbours.items()),
        ]
        return "\n".join(lines)


def topic_words(model: Model, count: int = 10) -> list[list[str]]:
    return [
        [model.words[row] for row in model.topics.top_words(topic, count)]
        for topic in range(len(model.topic_prior))
    ]


def nearest_neighbours(model: Model, words: list[str], count: int = 6) -> dict[str, list[str]]:
    vectors = model.vectors.astype(np.float32)
    vectors /= np.linalg.norm(vectors, axis=1, keepdims=True) + 1e-12
    return {
        word: [model.words[near] for near in np.argsort(-vectors @ vectors[row])[1 : count + 1]]
        for word, row in zip(words, model.rows(words), strict=True)
    }
