"""Teach a `HybridWriter` by gradient descent, with early stopping and a checkpoint each epoch."""

import random
import time
from collections.abc import Callable, Sequence
from dataclasses import asdict
from statistics import fmean

import torch

from summarizer._util.arrays import Ints
from summarizer._util.progress import progress_bar
from summarizer.neural.writing import HybridWriter
from training.hybrid.checkpoint import Checkpoint, Tensors
from training.report import Epoch
from training.settings import HybridSettings

Example = tuple[Ints, Ints]  # A source's rows, and its summary's ids.

_BATCH = 24
_RATE, _DECAY = 0.003, 0.5
_STEPS_TO_DECAY = 1000  # By steps, not epochs, so that a few pairs get as far as many do.
_MOST_GRADIENT = 2.0


class TrainingRun:
    """Stopped and resumed, it ends with the same weights."""

    def __init__(self, writer: HybridWriter, settings: HybridSettings, job: str) -> None:
        self.epochs: list[Epoch] = []
        self._network, self._settings, self._job = writer.network, settings, job
        self._optimizer = torch.optim.Adam(self._network.parameters(), fused=True)
        self._best: Tensors = {}

    def restore(self, groups: dict[str, Tensors], progress: list[dict[str, float]]) -> None:
        self._network.load_state_dict(groups["network"])
        self._best, self.epochs = groups["best"], [Epoch(**epoch) for epoch in progress]
        state = self._optimizer.state_dict()
        state["state"] = {n: groups[f"adam{n}"] for n in state["param_groups"][0]["params"]}
        self._optimizer.load_state_dict(state)

    def teach(
        self,
        examples: Sequence[Example],
        held_out: Sequence[Example],
        rouge2: Callable[[], float],
        checkpoint: Checkpoint,
        progress: bool,
    ) -> None:
        """Leaves the network with the weights of its best epoch."""
        while not self._is_over():
            began, number = time.monotonic(), len(self.epochs) + 1
            batches = _batches(examples, f"{self._settings.seed} {number}")
            with progress_bar(f"Epoch {number}", "batches", progress, batches) as bar:
                torch.manual_seed(self._settings.seed + number)
                steps = enumerate(bar, len(self.epochs) * len(batches))
                loss = fmean([self._step(batch, step) for step, batch in steps])
                epoch = Epoch(loss, self._loss(held_out), rouge2(), time.monotonic() - began)
                if progress:
                    bar.write(f"Epoch {number}: {epoch}", file=bar.fp)
            self.epochs.append(epoch)
            weights = self._network.state_dict()
            if Epoch.best(self.epochs) == number:
                self._best = {name: tensor.clone() for name, tensor in weights.items()}
            adam = {f"adam{n}": part for n, part in self._optimizer.state_dict()["state"].items()}
            groups = {"network": weights, "best": self._best, **adam}
            checkpoint.save(self._job, groups, list(map(asdict, self.epochs)))
        self._network.load_state_dict(self._best)

    def _is_over(self) -> bool:
        done = len(self.epochs)
        stale = done - Epoch.best(self.epochs) if done else 0
        return done >= self._settings.epochs or stale >= self._settings.patience

    def _step(self, batch: list[Example], step: int) -> float:
        self._optimizer.param_groups[0]["lr"] = _RATE * _DECAY ** (step / _STEPS_TO_DECAY)
        self._optimizer.zero_grad()
        loss = self._network.train().loss(*zip(*batch, strict=True))
        loss.backward()  # type: ignore[no-untyped-call]
        torch.nn.utils.clip_grad_norm_(self._network.parameters(), _MOST_GRADIENT)
        self._optimizer.step()
        return loss.item()

    @torch.no_grad()
    def _loss(self, examples: Sequence[Example]) -> float:
        loss = self._network.eval().loss
        return fmean(loss(*zip(*batch, strict=True)).item() for batch in _batches(examples, ""))


def _batches(examples: Sequence[Example], seed: str) -> list[list[Example]]:
    """In a random order. The sources in one are about equally long, so there is little padding."""
    generator = random.Random(seed)
    ordered = sorted(examples, key=lambda example: len(example[0]) * generator.uniform(1, 1.05))
    batches = [ordered[start : start + _BATCH] for start in range(0, len(ordered), _BATCH)]
    generator.shuffle(batches)
    return batches
