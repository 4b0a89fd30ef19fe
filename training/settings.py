"""The settings of corpus training."""

from dataclasses import dataclass, field, fields, replace
from typing import Any

from summarizer.errors import check_count, check_type


def _setting(default: Any, about: str) -> Any:
    return field(default=default, metadata={"help": about})


@dataclass(frozen=True)
class TrainingSettings:
    """A setting left at None follows the size of the corpus."""

    dimensions: int = _setting(120, "length of a word vector")
    skip_gram: bool = _setting(False, "train skip-gram vectors, not CBOW")
    window: int = _setting(5, "Word2Vec's context, in words on each side")
    epochs: int | None = _setting(None, "Word2Vec's passes over the corpus")
    topics: int | None = _setting(None, "number of LDA topics")
    passes: int | None = _setting(None, "LDA's passes over the corpus")
    min_count: int | None = _setting(None, "drop words used fewer times than this")
    max_words: int = _setting(100_000, "keep at most this many words, the most frequent")
    seed: int = _setting(0, "seed of the shuffle and of both models")

    def __post_init__(self) -> None:
        check_type("skip_gram", self.skip_gram, bool, "True or False")
        for setting in fields(self):
            value = getattr(self, setting.name)
            if setting.name != "skip_gram" and not (value is None and setting.default is None):
                check_count(setting.name, value, least=0 if setting.name == "seed" else 1)

    def sized_for(self, articles: int) -> "TrainingSettings":
        """A small corpus needs more passes to settle, and supports fewer topics."""
        return replace(
            self,
            epochs=self.epochs or _clip(100_000 // articles, 5, 40),
            topics=self.topics or _clip(articles // 10, 5, 50),
            passes=self.passes or _clip(40_000 // articles, 1, 20),
            min_count=self.min_count or (2 if articles < 5000 else 5),
        )


def _clip(value: int, least: int, most: int) -> int:
    return max(least, min(value, most))
