"""Fit gensim's Word2Vec and LDA on a tokenized corpus, and export them as plain arrays."""

import os
import threading
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from pathlib import Path
from typing import Any

import numpy as np
from gensim.models import LdaModel, Word2Vec
from gensim.models.callbacks import CallbackAny2Vec
from gensim.models.word2vec import LineSentence
from threadpoolctl import threadpool_limits

from summarizer._util.arrays import Floats
from summarizer._util.progress import progress_bar
from training.corpus.tokenized import TokenizedCorpus
from training.settings import TrainingSettings

_LDA_UPDATES = 20  # Online LDA needs several updates a pass, however small the corpus.
_LDA_CHUNK = 2000
_PATHS_ARE_BYTES = os.name == "posix"


def fit(
    corpus: TokenizedCorpus,
    words: list[str],
    settings: TrainingSettings,
    workers: int,
    progress: bool,
) -> tuple[Floats, LdaModel]:
    """Word2Vec runs outside the GIL, so it trains in a thread while LDA trains in this one."""
    vectors: Future[Floats] = Future()
    stopped = threading.Event()

    def fit_vectors() -> None:
        try:
            with progress_bar("Word2Vec", "epochs", progress, total=settings.epochs) as bar:
                each_epoch = _EachEpoch(bar.update, stopped)
                vectors.set_result(_word2vec(corpus, words, settings, workers, each_epoch))
        except BaseException as error:
            vectors.set_exception(error)

    with threadpool_limits(1):
        threading.Thread(target=fit_vectors, daemon=True).start()
        try:
            if workers == 1:
                vectors.result()
            lda = fit_topics(corpus, words, settings, progress)
            return vectors.result(), lda
        finally:
            stopped.set()


def fit_topics(
    corpus: TokenizedCorpus, words: list[str], settings: TrainingSettings, progress: bool
) -> LdaModel:
    total = len(corpus) * (settings.passes or 1)
    with threadpool_limits(1), progress_bar("LDA", "articles", progress, total=total) as bar:
        return _lda(_Bags(corpus, words, bar.update), words, settings)


def export_topics(lda: LdaModel) -> tuple[Floats, Floats]:
    """The arguments of `Topics`. As logs, the counts fit half-precision floats."""
    log_counts = np.log(lda.state.get_lambda().T).astype(np.float16, order="C")
    return log_counts, lda.alpha.astype(np.float64)


def _word2vec(
    corpus: TokenizedCorpus,
    words: list[str],
    settings: TrainingSettings,
    threads: int,
    callback: Any,
) -> Floats:
    model = Word2Vec(
        vector_size=settings.dimensions,
        sg=settings.skip_gram,
        window=settings.window,
        min_count=1,
        seed=settings.seed,
        workers=threads,
    )
    model.build_vocab_from_freq({word: corpus.counts[word] for word in words})
    model.train(
        **_word2vec_input(corpus.write_short_lines()),
        total_words=corpus.tokens,
        epochs=settings.epochs,
        callbacks=[callback],
    )
    vectors: Floats = model.wv[words].astype(np.float16)
    return vectors


def _word2vec_input(path: Path) -> dict[str, Any]:
    """gensim's C++ reader opens a str by its UTF-8 bytes, and never ends if it finds no file."""
    if _PATHS_ARE_BYTES or str(path).isascii():
        return {"corpus_file": os.fsencode(path)}
    # On Windows it wants the code page's bytes, which gensim's own check of the path refuses.
    return {"corpus_iterable": LineSentence(str(path))}


def _lda(bags: "_Bags", words: list[str], settings: TrainingSettings) -> LdaModel:
    return LdaModel(
        bags,
        num_topics=settings.topics,
        id2word=dict(enumerate(words)),
        passes=settings.passes,
        chunksize=min(_LDA_CHUNK, max(len(bags) // _LDA_UPDATES, 100)),
        eval_every=None,
        random_state=settings.seed,
    )


class _Bags:
    """The corpus as bags of words. gensim reads it once for each pass."""

    def __init__(self, corpus: TokenizedCorpus, words: list[str], tick: Callable[[], Any]) -> None:
        self._corpus, self._tick = corpus, tick
        self._rows = {word: row for row, word in enumerate(words)}

    def __len__(self) -> int:
        return len(self._corpus)

    def __iter__(self) -> Iterator[list[tuple[Any, int]]]:
        for article in self._corpus:
            bag = Counter(map(self._rows.get, article))
            del bag[None]
            self._tick()
            yield list(bag.items())


class _EachEpoch(CallbackAny2Vec):  # type: ignore[misc]
    def __init__(self, tick: Callable[[], Any], stopped: threading.Event) -> None:
        self._tick, self._stopped = tick, stopped

    def on_epoch_end(self, model: Word2Vec) -> None:
        if self._stopped.is_set():
            raise InterruptedError
        self._tick()
