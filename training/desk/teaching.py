"""Teach the reader's network, on new variants of the articles in each epoch."""

from collections.abc import Mapping, Sequence
from random import Random

import torch

from summarizer._util.progress import progress_bar
from training.desk.labelled import Labelled
from training.desk.lessons import lesson_of
from training.desk.student import Student
from training.desk.variants import Variants
from training.desk.vectors import Vectors
from training.settings import ReaderSettings

_BATCH = 16
_LEARNING_RATE = 0.004
_DECAY = 0.05
_WARM_UP = 0.04


def teach(
    articles: Sequence[Labelled],
    vectors: Mapping[str, Vectors],
    settings: ReaderSettings,
    progress: bool,
) -> Student:
    """On one thread, so that a seed repeats a run."""
    torch.set_num_threads(1)
    torch.manual_seed(settings.seed)
    generator, vary = Random(settings.seed), Variants(articles, settings.seed)
    student = Student(vectors, settings.width, settings.dropout)
    order = [a for _ in range(settings.epochs) for a in generator.sample(articles, len(articles))]
    starts = range(0, len(order), _BATCH)
    optimizer = torch.optim.AdamW(
        student.parameters(), _LEARNING_RATE, (0.9, 0.99), weight_decay=_DECAY, fused=True
    )
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimizer, lambda step: min((step + 1) / _WARM_UP, len(starts) - step) / len(starts)
    )
    for start in progress_bar("Reader", "batches", progress, starts):
        found = (lesson_of(vary(article)) for article in order[start : start + _BATCH])
        if lessons := [lesson for lesson in found if lesson]:
            with torch.autocast("cpu", torch.bfloat16):
                loss = student.loss(lessons)
            loss.backward()  # type: ignore[no-untyped-call]
            torch.nn.utils.clip_grad_norm_(student.parameters(), 15)
            optimizer.step()
            optimizer.zero_grad()
            schedule.step()
    return student.eval()
