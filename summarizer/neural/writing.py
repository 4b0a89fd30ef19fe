"""Between words and the ids of a `Seq2Seq`: a trained network with its vocabulary."""

import sys
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np
import safetensors.torch
import torch

from summarizer._util.arrays import Ints
from summarizer.errors import ModelError
from summarizer.model.model import SavedWriter
from summarizer.neural import best_device
from summarizer.neural.beam import search
from summarizer.neural.seq2seq import END, UNKNOWN, Seq2Seq

RESERVED = [""] * (END + 1)  # Every vocabulary opens with the places of the special ids.


class Source(NamedTuple):
    """What the network reads. A word holds the space before it, so joining words gives text."""

    keys: list[str]  # Folded.
    traits: Ints  # A row for each word: its line, its part of speech and its count.

    @classmethod
    def of(cls, keys: list[str], lines: Sequence[int], parts: Sequence[int]) -> "Source":
        counts = Counter(map(str.strip, keys))
        traits = np.array([lines, parts, [counts[key.strip()] for key in keys]]).T
        return cls(list(map(sys.intern, keys)), traits.clip(max=255).astype(np.uint8))


@dataclass
class HybridWriter:
    words: list[str]
    network: Seq2Seq
    usual_length: float  # Of the summaries that it learned from, in characters.
    device: str = field(default_factory=best_device)

    def __post_init__(self) -> None:
        self.network.to(self.device).eval()
        self._ids = {word: number for number, word in enumerate(self.words)}

    @classmethod
    def load(cls, saved: SavedWriter) -> "HybridWriter":
        try:
            tensors = safetensors.torch.load(saved.weights)
            usual_length = tensors.pop("usual_length").item()
            with torch.device("meta"):  # So that loading draws on no caller's random numbers.
                network = Seq2Seq(len(saved.words), tensors["words.weight"].shape[1])
            network.load_state_dict(tensors, assign=True)
        except (safetensors.SafetensorError, LookupError, RuntimeError) as error:
            raise ModelError(f"the model's writer-*.safetensors is damaged: {error}") from error
        # On a GPU, neither the GRU nor `index_add` is sure to give the same result twice.
        return cls(saved.words, network, usual_length, "cpu")

    def saved(self) -> SavedWriter:
        tensors = {**self.network.state_dict(), "usual_length": torch.tensor(self.usual_length)}
        copies = {name: tensor.cpu().clone() for name, tensor in tensors.items()}
        return SavedWriter(self.words, safetensors.torch.save(copies))

    def numbered(self, source: Source, summary: Sequence[str] = ()) -> tuple[Ints, Ints, list[str]]:
        """The source's rows, the summary's ids, and the source's words outside the vocabulary."""
        own = [key for key in dict.fromkeys(source.keys) if key not in self._ids]
        own_ids = {key: number for number, key in enumerate(own, len(self.words))}
        ids = np.array(
            [self._ids.get(key) or own_ids.get(key, UNKNOWN) for key in (*source.keys, *summary)],
            dtype=np.int32,
        )
        count = len(source.keys)
        return np.column_stack([ids[:count], source.traits]), ids[count:], own

    def write(
        self, source: Source, spell: Callable[[str], str], beam: int, room: float
    ) -> tuple[str, bool]:
        """The summary, and whether it is finished."""
        rows, _, own = self.numbered(source)
        words = self.words + own
        ids, finished = search(self.network, rows, words, beam, room, self.usual_length)
        return "".join(spell(words[word]) for word in ids).strip(), finished
