"""The settings of training."""

from dataclasses import dataclass, replace

from summarizer.methods import Hybrid
from summarizer.settings import Settings, setting

_LARGEST_SEED = 2**32 - 1  # Of the NumPy generator that gensim uses.


@dataclass(frozen=True)
class TrainingSettings(Settings):
    """A setting left at None follows the size of the corpus."""

    dimensions: int = setting(120, "length of a word vector", 1, 10_000)
    skip_gram: bool = setting(False, "train skip-gram vectors, not CBOW")
    window: int = setting(5, "Word2Vec's context, in words on each side", 1, 10_000)
    epochs: int | None = setting(None, "Word2Vec's passes over the corpus", 1, 10_000)
    topics: int | None = setting(None, "number of LDA topics", 1, 10_000)
    passes: int | None = setting(None, "LDA's passes over the corpus", 1, 10_000)
    min_count: int | None = setting(None, "drop words used fewer times than this", least=1)
    max_words: int = setting(100_000, "keep at most this many words, the most frequent", least=1)
    seed: int = setting(0, "seed of the shuffle and of both models", most=_LARGEST_SEED)

    def sized_for(self, articles: int) -> "TrainingSettings":
        """A small corpus needs more passes to settle, and supports fewer topics."""
        return replace(
            self,
            epochs=self.epochs or _clip(100_000 // articles, 5, 40),
            topics=self.topics or _clip(articles // 10, 5, 50),
            passes=self.passes or _clip(40_000 // articles, 1, 20),
            min_count=self.min_count or (2 if articles < 5000 else 5),
        )


@dataclass(frozen=True)
class HybridSettings(Settings):
    """The size of the network of `hybrid`, and how long it is trained."""

    share: float = setting(Hybrid.share, "the share of sentences that the network reads", 0.01, 1)
    size: int = setting(128, "length of a word's vector; the states are twice that", 8, 2048)
    max_words: int = setting(6000, "words that it can write; it copies the others", least=1)
    epochs: int = setting(4, "the most passes over the pairs", least=1)
    patience: int = setting(2, "stop after this many epochs with no gain", least=1)
    seed: int = setting(0, "seed of the split, the first weights and the order", most=_LARGEST_SEED)


@dataclass(frozen=True)
class ReaderSettings(Settings):
    """The size of the readers, and how long they are trained."""

    width: int = setting(48, "length of a character's state", 8, 512)
    epochs: int = setting(20, "passes over the articles", least=1)
    dropout: float = setting(0.2, "the share of states hidden in training", most=0.9)
    seed: int = setting(0, "seed of the split, the first weights and the order", most=_LARGEST_SEED)


def _clip(value: int, least: int, most: int) -> int:
    return max(least, min(value, most))
