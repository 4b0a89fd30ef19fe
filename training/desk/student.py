"""The reader's network in PyTorch. A batch lays its articles end to end, with no padding."""

from collections.abc import Mapping, Sequence
from math import prod
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from summarizer.desk.inputs import UNIT_FEATURES
from summarizer.desk.outputs import LONGEST_TAG, RATINGS
from training.desk.graph import saved_network
from training.desk.lessons import Lesson
from training.desk.network import STAGES, forward, layer_shapes
from training.desk.vectors import DIMENSIONS, Vectors

_TUNED_ROWS = 8000  # The commonest of each language; the other vectors stay as they are.
_WEIGHTS = {"news": 1.5, "opening": 1.5, "ending": 2.0, "overturned": 1.5, "paper": 0.05}
_JUNK_WEIGHT, _GUESS_WEIGHT, _SWITCH_WEIGHT, _TAG_WEIGHT = 0.12, 0.04, 0.6, 0.35


class Student(nn.Module):
    def __init__(self, vectors: Mapping[str, Vectors], width: int, dropout: float) -> None:
        super().__init__()
        self.vectors, self.dropout = vectors, dropout
        self.tuning = nn.Parameter(torch.zeros(len(vectors) * _TUNED_ROWS, DIMENSIONS))
        self._generator = np.random.default_rng(torch.initial_seed())
        shapes = {"embed": (2 * DIMENSIONS + UNIT_FEATURES + len(vectors), width)} | layer_shapes(
            width
        )
        wide = shapes["pieces"][1]
        self.memories: Any = nn.ModuleDict(
            {f"memory{stage}": nn.LSTM(wide, wide // 2, bidirectional=True) for stage in STAGES}
        )
        self.layers: Any = nn.ModuleDict({name: nn.Linear(*size) for name, size in shapes.items()})
        with torch.no_grad():
            self.get_parameter("layers.marks.bias").copy_(torch.tensor([-2, -3, -3, -0.5, -5]))

    def forward(self, lessons: Sequence[Lesson]) -> tuple[Tensor, ...]:
        layers = _Layers(self, lessons)
        shifts = np.cumsum([0, *layers.unit_counts[:-1]])
        origin = np.hstack([one.inputs.origin + s for one, s in zip(lessons, shifts, strict=True)])
        pieces = np.vstack([lesson.inputs.piece_features for lesson in lessons])
        units = layers.linear("embed", self._embedded(lessons))
        return forward(layers, units, torch.from_numpy(origin), layers.last, torch.tensor(pieces))

    def loss(self, lessons: Sequence[Lesson]) -> Tensor:
        guess, marks, ratings = (output.float() for output in self(lessons))
        junk, tags, rated = (
            torch.from_numpy(np.concatenate([getattr(lesson, name) for lesson in lessons])).float()
            for name in ("junk", "tags", "ratings")
        )
        inside = marks[:, 3].double().cumsum(0)
        ends = functional.pad(marks[:, 2] + inside, (0, LONGEST_TAG - 1), value=-1e9)
        spans = (marks[:, 1] - inside)[:, None] + ends.unfold(0, LONGEST_TAG, 1)
        earlier = junk.roll(1)
        switches = (junk != earlier).float().masked_fill((junk < 0) | (earlier < 0), -1)
        weights = torch.tensor([_WEIGHTS.get(name, 1.0) for name in RATINGS])
        total = (
            _JUNK_WEIGHT * _surprise(marks[:, 0], junk).sum()
            + _GUESS_WEIGHT * _surprise(guess[:, 0], junk).sum()
            + _SWITCH_WEIGHT * _surprise(marks[:, 4], switches).sum()
            + _TAG_WEIGHT * _surprise(spans.float(), tags).sum()
            + (_surprise(ratings, rated) * weights).sum()
        )
        return total / len(lessons)

    def arrays(self, language: str) -> dict[str, Any]:
        """What `summarizer.desk.reader.Reader` takes."""
        lexicon, table, is_unit = self.vectors[language]
        number, table = list(self.vectors).index(language), table.copy()
        tuning = self.tuning.detach().numpy().reshape(len(self.vectors), -1, DIMENSIONS)[number]
        table[1:_TUNED_ROWS] += tuning[1 : len(table)]
        found = {
            name: np.vstack([layer.weight.detach().T, layer.bias.detach()])
            for name, layer in self.layers.items()
        }
        # The first layer is folded into the table, whose rows then only need adding.
        of_unit, of_bigram, of_features, biases = np.split(
            found["embed"], np.cumsum([DIMENSIONS, DIMENSIONS, UNIT_FEATURES])
        )
        table = np.where(is_unit[:, None], table @ of_unit, table @ of_bigram)
        scale = np.abs(table).max() / 127
        found["embed"] = np.vstack([of_features, biases[number] + biases[-1]])
        memories = {
            name: {key: value.numpy() for key, value in layer.state_dict().items()}
            for name, layer in self.memories.items()
        }
        network = saved_network((table / scale).round().astype(np.int8), scale, found, memories)
        return {"keys": lexicon.keys.astype(np.int32), "network": np.frombuffer(network, np.uint8)}

    def kept(self, shape: Sequence[int], dropout: float) -> Tensor:
        """A random mask, many times faster than PyTorch's own."""
        draws = self._generator.bit_generator.random_raw(prod(shape) // 8 + 1).view(np.uint8)
        return torch.from_numpy(draws[: prod(shape)].reshape(shape) >= 256 * dropout)

    def _embedded(self, lessons: Sequence[Lesson]) -> Tensor:
        columns, tuned = [], []
        for lesson in lessons:
            number = list(self.vectors).index(lesson.language)
            lexicon, table, is_unit = self.vectors[lesson.language]
            rows = lexicon.rows(lesson.inputs.units.grams).astype(np.intp)
            rows *= is_unit.take(rows) == [[True], [False]]  # Not another kind with the same hash.
            if self.training:  # So that no one word decides.
                rows *= self.kept(rows.shape, self.dropout * 0.75).numpy()
            language = np.zeros((rows.shape[1], len(self.vectors)), dtype=np.float32)
            language[:, number] = 1
            columns.append(np.hstack([*table.take(rows, 0), lesson.inputs.features.T, language]))
            tuned.append(
                np.where((rows > 0) & (rows < _TUNED_ROWS), rows + number * _TUNED_ROWS, 0)
            )
        inputs, places = torch.from_numpy(np.vstack(columns)), torch.from_numpy(np.hstack(tuned).T)
        tuning = functional.embedding(places, self.tuning, padding_idx=0).flatten(1)
        return torch.cat([inputs[:, : 2 * DIMENSIONS] + tuning, inputs[:, 2 * DIMENSIONS :]], 1)


def _surprise(odds: Tensor, targets: Tensor) -> Tensor:
    """A negative target is unknown, and costs nothing."""
    each = functional.binary_cross_entropy_with_logits(odds, targets.clamp(min=0), reduction="none")
    return each * (targets >= 0)


class _Layers:
    def __init__(self, student: Student, lessons: Sequence[Lesson]) -> None:
        self._student = student
        self.unit_counts = [len(lesson.junk) for lesson in lessons]
        sizes = torch.from_numpy(np.hstack([np.diff(lesson.inputs.edges) for lesson in lessons]))
        self.last = sizes.cumsum(0) - 1
        self._piece = torch.arange(len(sizes)).repeat_interleave(sizes)
        counts = self._counts = torch.tensor([len(lesson.ratings) for lesson in lessons])
        self._article = torch.arange(len(counts)).repeat_interleave(counts)
        self._opener = (counts.cumsum(0) - counts)[self._article]

    def linear(self, name: str, rows: Tensor) -> Any:
        if (count := len(rows)) == len(self._article):
            rows = self._dropped(rows)
        # PyTorch compiles a kernel for each new shape, so few shapes are much faster.
        spare = -count % (1 << max(count.bit_length() - 4, 0))
        return self._student.layers[name](functional.pad(rows, (0, 0, 0, spare)))[:count]

    def convolve(self, name: str, rows: Tensor, dilation: int) -> Tensor:
        article = self._article if len(rows) == len(self._article) else self._article[self._piece]
        sides = []
        for shift in (dilation, -dilation):
            side = rows.roll(shift, 0)
            strangers = (article.roll(shift) != article).nonzero()[:, 0]
            sides.append(side.index_fill_(0, strangers, 0))
        return rows + self.rectify(self.linear(name, torch.cat([rows, *sides], 1)))

    def rectify(self, rows: Tensor) -> Tensor:
        return rows.relu()

    def join(self, *columns: Tensor) -> Tensor:
        return torch.cat([column.float() for column in columns], 1)

    def take(self, rows: Tensor, places: Tensor) -> Tensor:
        return rows.float().index_select(0, places)

    def prose(self, junk: Tensor) -> Tensor:
        return (-junk.detach().float()).sigmoid()

    def sums(self, rows: Tensor, weights: Tensor | None = None) -> Tensor:
        rows = rows if weights is None else rows * weights
        return torch.zeros(len(self.last), rows.shape[1]).index_add(0, self._piece, rows)

    def spread(self, rows: Tensor) -> Tensor:
        return self.take(rows, self._piece).to(rows.dtype)

    def onsets(self, prose: Tensor) -> Tensor:
        earlier = prose.roll(1, 0).index_fill_(0, (self.last + 1) % len(prose), 0)
        return (prose - earlier).relu()

    def total(self, rows: Tensor) -> Tensor:
        totals = rows.double().cumsum(0) - rows
        return (totals - totals[self._opener]).float().clamp(min=0).log1p()

    def recur(self, name: str, rows: Tensor) -> Tensor:
        articles = torch.split(self._dropped(rows).float(), self._counts.tolist())
        packed = nn.utils.rnn.pack_sequence(list(articles), enforce_sorted=False)
        with torch.autocast("cpu", enabled=False):
            states, _ = self._student.memories[name](packed)
        padded, _ = nn.utils.rnn.pad_packed_sequence(states)
        return padded[torch.arange(len(rows)) - self._opener, self._article]

    def _dropped(self, rows: Tensor) -> Tensor:
        dropout = self._student.dropout
        return (
            rows * self._student.kept(rows.shape, dropout) / (1 - dropout)
            if self._student.training
            else rows
        )
