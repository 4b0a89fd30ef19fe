"""Train the network of `hybrid` on articles and their summaries, and save it in a model."""

import hashlib
import os
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from statistics import fmean, median
from typing import TYPE_CHECKING, Any

from summarizer._util.progress import progress_bar
from summarizer.article import Article
from summarizer.errors import ModelError
from summarizer.evaluation import Pair, score_method
from summarizer.evaluation.rouge import rouge
from summarizer.methods.hybrid import Hybrid, Morpheme, morphemes, source_of
from summarizer.model import check_destination, save_model
from summarizer.options import SummaryOptions
from summarizer.readers import Reading
from summarizer.selection import Budget
from summarizer.text.language import Pos
from training.inputs import Inputs
from training.references import Folder, read_training_pairs, split_pairs
from training.report import HybridReport
from training.settings import HybridSettings

if TYPE_CHECKING:
    from summarizer.neural.writing import HybridWriter, Source

MOST_PAIRS = 200_000

_HOLDOUT, _MOST_HELD_OUT = 0.1, 300
_UNTITLED = 5  # One pair in this many loses its title, so that the network can do without one.
_FEWEST_USES = 3


def train_hybrid(
    pairs: Inputs,
    output: Folder,
    *,
    model: Folder | None = None,
    language: str | None = None,
    markup: str = "auto",
    reading: Reading | None = None,
    resume: bool = False,
    overwrite: bool = False,
    progress: bool = False,
    share: float = HybridSettings.share,
    size: int = HybridSettings.size,
    max_words: int = HybridSettings.max_words,
    epochs: int = HybridSettings.epochs,
    patience: int = HybridSettings.patience,
    seed: int = HybridSettings.seed,
) -> HybridReport:
    """Save in `output` a copy of `model` with a trained network.

    `model` defaults to the one in `output`, or else the bundled one. `resume` goes on from the last
    whole epoch of a run that was stopped. `HybridSettings` explains `share` and those after it.
    """
    from summarizer.neural.beam import LONGEST  # Names the extra, if PyTorch is missing.
    from training.hybrid.checkpoint import Checkpoint
    from training.hybrid.teaching import TrainingRun

    chosen = HybridSettings(
        share=share, size=size, max_words=max_words, epochs=epochs, patience=patience, seed=seed
    )
    SummaryOptions(language=language, markup=markup)
    check_destination(output, overwrite=overwrite)
    checkpoint = Checkpoint(Path(output))
    if checkpoint.path.exists() and not (resume or overwrite):
        raise ModelError(
            f"a run for {output} is unfinished; use --resume, or --overwrite to start again"
        )
    earlier = checkpoint.load() if resume and checkpoint.path.exists() else None
    how: dict[str, Any] = {"language": language, "markup": markup, "reading": reading}
    read = read_training_pairs(
        pairs, model, output, most=MOST_PAIRS, seed=chosen.seed, progress=progress, **how
    )
    holdout = min(_HOLDOUT, _MOST_HELD_OUT / len(read.pairs))
    fitting, held_out = split_pairs(read.pairs, holdout, chosen.seed)
    job = _job([*fitting, *held_out], chosen)
    if earlier and earlier[0] != job:
        raise checkpoint.mismatch()

    method, sources, summaries = Hybrid(share=chosen.share), [], []
    every = progress_bar("Tokenizing", "pairs", progress, [*fitting, *held_out])
    for number, pair in enumerate(every):
        article = _untitled(pair.article) if number % _UNTITLED == 0 else pair.article
        sources.append(source_of(method.read(article)[0]))
        summaries.append(source_of(_reference(pair)[: LONGEST - 1]))
    count = len(fitting)
    writer = _untrained(sources[:count], summaries[:count], chosen)
    examples = [
        writer.numbered(source, summary.keys)[:2]
        for source, summary in zip(sources, summaries, strict=True)
    ]
    room = round(1.5 * writer.usual_length)

    def rouge2() -> float:
        return 100 * fmean(
            rouge(writer.write(source, str, method.beam, room)[0], "".join(summary.keys))[1]
            for source, summary in zip(sources[count:], summaries[count:], strict=True)
        )

    run = TrainingRun(writer, chosen, job)
    if earlier:
        run.restore(*earlier[1:])
    run.teach(examples[:count], examples[count:], rouge2, checkpoint, progress)

    weights = {**read.model.weights, Hybrid.name: {"share": chosen.share}}
    trained = replace(read.model, weights=weights, writer=writer.saved())
    fingerprint = save_model(trained, output, overwrite=overwrite)
    checkpoint.path.unlink()
    opening = 100 * fmean(score_method(pair, None, Budget(max_chars=room))[1] for pair in held_out)
    return HybridReport(
        os.fspath(output), fingerprint, count, len(held_out), read.failures, run.epochs, opening
    )


def _job(pairs: Sequence[Pair], settings: HybridSettings) -> str:
    """More epochs, or more patience, only make the same run longer."""
    tokenizer = pairs[0].article.tokenizer
    words = (tokenizer.language_code, sorted(tokenizer.stopwords), sorted(tokenizer.user_dict))
    digest = hashlib.sha256(ascii((words, replace(settings, epochs=1, patience=1))).encode())
    for pair in pairs:
        document = pair.article.document
        digest.update(ascii((document.title, document.text.folded, pair.reference)).encode())
    return digest.hexdigest()


def _untitled(article: Article) -> Article:
    document = replace(article.document, title="", plain_title="")
    return Article(document, article.model, article.tokenizer)


def _reference(pair: Pair) -> list[Morpheme]:
    """Each of its lines but the last gets a stop if it has none, as a list of subheads does not."""
    language = pair.article.language
    *lines, last = filter(None, map(str.strip, pair.reference.splitlines()))
    stopped = [line + language.full_stop * (line[-1] not in ".!?。！？") for line in lines]
    plain = language.joiner.join([*stopped, last])
    return morphemes(plain, pair.article.tokenizer.tag(plain, language.fold(plain)), language)


def _untrained(
    sources: Sequence["Source"], summaries: Sequence["Source"], settings: HybridSettings
) -> "HybridWriter":
    import torch

    from summarizer.neural.seq2seq import Seq2Seq
    from summarizer.neural.writing import RESERVED, HybridWriter

    uses: Counter[str] = Counter()
    as_name: Counter[str] = Counter()
    for text in (*sources, *summaries):
        uses.update(set(text.keys))
        as_name.update({text.keys[i] for i in (text.traits[:, 1] == Pos.NAME).nonzero()[0]})
    # A name or a number that is not in the vocabulary can only be copied, never made up.
    words = [
        word
        for word in sorted(uses, key=lambda word: (-uses[word], word))
        if uses[word] >= _FEWEST_USES
        and 2 * as_name[word] < uses[word]
        and not any(map(str.isdigit, word))
    ]
    words = RESERVED + words[: settings.max_words]
    torch.manual_seed(settings.seed)
    usual_length = median(sum(map(len, summary.keys)) for summary in summaries)
    return HybridWriter(words, Seq2Seq(len(words), settings.size), float(usual_length))
