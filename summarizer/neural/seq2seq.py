"""A bidirectional GRU, and a decoder with additive attention that can copy from its source.

The attention is Bahdanau, Cho and Bengio's (2015), and the gate between writing and copying is
See, Liu and Manning's (2017). Saved models hold these parameters by name.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn

from summarizer._util.arrays import Ints

# A source's words outside the vocabulary are numbered on from its end, so that they can be copied.
PAD, UNKNOWN, END = range(3)
TRAITS, TRAIT_VALUES = 3, 16

_ATTENTION = 32
_HINTS = 3
_DROPOUT = 0.15


class Memory(NamedTuple):
    """What the encoder has read. Each tensor is articles by source words."""

    ids: Tensor
    states: Tensor
    keys: Tensor


class Prediction(NamedTuple):
    """Each tensor is summaries by steps. At one step, the two add up to 1."""

    written: Tensor  # The probability of writing each word of the vocabulary,
    copied: Tensor  # and of copying each word of the source.
    state: Tensor


class Seq2Seq(nn.Module):
    def __init__(self, words: int, size: int) -> None:
        super().__init__()
        self.words = nn.Embedding(words, size)
        self.traits = nn.Embedding(TRAITS * TRAIT_VALUES, size)
        for table in (self.words, self.traits):
            nn.init.normal_(table.weight, std=0.2)
        self.encoder = nn.GRU(size, size, batch_first=True, bidirectional=True)
        self.bridge = nn.Linear(2 * size, 2 * size)
        self.decoder = nn.GRU(3 * size, 2 * size, batch_first=True)
        self.keys = nn.Linear(2 * size, _ATTENTION)
        self.query = nn.Linear(2 * size, _ATTENTION + _HINTS)
        self.energy = nn.Parameter(torch.randn(_ATTENTION) * 0.3)
        self.mix = nn.Linear(4 * size, size)
        self.gate = nn.Linear(size, 1)
        self.bias = nn.Parameter(torch.zeros(words))
        self.dropout = nn.Dropout(_DROPOUT)

    def encode(self, sources: Sequence[Ints]) -> tuple[Memory, Tensor]:
        """Each source has a row for each word: its id, then its traits. Also the first state."""
        source = self.padded(sources)
        ids, traits = source[..., 0], source[..., 1:].clamp(max=TRAIT_VALUES - 1)
        traits = traits + TRAIT_VALUES * torch.arange(TRAITS, device=ids.device)
        states, last = self.encoder(self.dropout(self._embed(ids) + self.traits(traits).sum(2)))
        first_state = self.bridge(torch.cat(tuple(last), dim=1)).tanh()[None]
        return Memory(ids, states, self.keys(states)), first_state

    def decode(self, memory: Memory, history: Tensor, state: Tensor, steps: int) -> Prediction:
        """What follows each of the last `steps` words of `history`, which opens with `END`."""
        hits = history[:, :, None] == memory.ids[:, None, :]
        # As in CopyNet (Gu et al., 2016), a word also brings the states of its uses in the source.
        uses = hits[:, -steps:].float()
        recalled = uses @ memory.states / uses.sum(2, keepdim=True).clamp(min=1)
        previous = self.dropout(self._embed(history[:, -steps:]))
        outputs, state = self.decoder(torch.cat([previous, recalled], dim=2), state)

        query, trust = self.query(outputs).split([_ATTENTION, _HINTS], dim=2)
        # One summary at a time, the largest tensor of all stays in the processor's cache.
        pairs = zip(query, memory.keys.expand(len(query), -1, -1), strict=True)
        energy = torch.stack([(q[:, None] + keys).tanh_() @ self.energy for q, keys in pairs])
        energy = energy + (_hints(hits)[:, -steps:] * trust[:, :, None]).sum(3)
        attention = energy.masked_fill(memory.ids[:, None] == PAD, -torch.inf).softmax(2)

        mixed = self.mix(self.dropout(torch.cat([outputs, attention @ memory.states], dim=2)))
        gate = self.gate(mixed.tanh()).sigmoid()
        written = nn.functional.linear(mixed, self.words.weight, self.bias).softmax(2)
        return Prediction(gate * written, (1 - gate) * attention, state)

    def loss(self, sources: Sequence[Ints], summaries: Sequence[Ints]) -> Tensor:
        """The mean negative log likelihood of the summaries' words, each with its `END`."""
        ids = self.padded([np.concatenate([[END], summary, [END]]) for summary in summaries])
        memory, state = self.encode(sources)
        written, copied, _ = self.decode(memory, ids[:, :-1], state, ids.shape[1] - 1)
        wanted, words = ids[:, 1:, None], len(self.bias)
        likelihood = (written.gather(2, wanted.clamp(max=words - 1)) * (wanted < words)).sum(2)
        likelihood = likelihood + (copied * (memory.ids[:, None] == wanted)).sum(2)
        return -(likelihood[ids[:, 1:] != PAD] + 1e-9).log().mean()

    def padded(self, rows: Sequence[Ints]) -> Tensor:
        tensors = [torch.as_tensor(row, dtype=torch.long) for row in rows]
        return nn.utils.rnn.pad_sequence(tensors, batch_first=True).to(self.bias.device)

    def _embed(self, ids: Tensor) -> Tensor:
        vectors: Tensor = self.words(ids.where(ids < len(self.bias), UNKNOWN))
        return vectors


def _hints(hits: Tensor) -> Tensor:
    """Whether a source word follows the last word written, follows the last two, or was said."""
    follows = nn.functional.pad(hits, (1, -1))
    follows_two = follows & nn.functional.pad(follows, (1, -1, 1, -1))
    return torch.stack([follows, follows_two, hits.cumsum(1) > 0], dim=3)
