"""How many of the words of an article that it has not seen a model knows."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import islice

from training.corpus.tokenized import TokenizedCorpus, in_corpus, in_model
from training.settings import TrainingSettings

HELD_OUT = 1000
NEW, BUNDLED, OLDER = "new model", "bundled model", "older model"


def words_known(
    corpus: TokenizedCorpus,
    given: Sequence[str],
    words: Sequence[str],
    settings: TrainingSettings,
    others: Mapping[str, Sequence[str]],
) -> dict[str, float]:
    """The share for the new model and for `others`, with each of some articles held out in turn.

    The new model has the `given` words anyway. It would have learned its other `words` without the
    article only if the rest of the corpus uses them often enough. So training loses no article.
    """
    start = set(given)
    learned = set(words) - start
    least = settings.min_count or 1
    if len(learned) == settings.max_words:
        least = corpus.counts[in_corpus(words[-1])]
    used: Counter[str] = Counter()
    known = 0
    for article in islice(corpus, HELD_OUT):  # They come shuffled.
        for token, count in Counter(article).items():
            used[word := in_model(token)] += count
            if word in start or (word in learned and corpus.counts[token] - count >= least):
                known += count
    counts = {name: sum(used[word] for word in own) for name, own in others.items()}
    return {name: count / used.total() for name, count in {NEW: known, **counts}.items()}
