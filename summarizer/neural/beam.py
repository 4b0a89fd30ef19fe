"""Beam search over a `Seq2Seq`, within a budget, and with a block on repeats."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import torch

from summarizer._util.arrays import Ints
from summarizer.neural.seq2seq import END, PAD, UNKNOWN, Seq2Seq

LONGEST = 120  # Words.

_DECIMALS = 4
_BRACKETS = ("()", "[]", "“”", "‘’", "「」", "『』", "｢｣", "《》")
_SHORTEST = 0.5  # Of the usual length, or of the room: a beam would otherwise stop too soon.


class Draft(NamedTuple):
    words: tuple[int, ...] = ()
    text: str = ""
    log_probability: float = 0
    parent: int = 0  # Its row in the step before.

    @property
    def score(self) -> float:
        return round(self.log_probability / len(self.words), _DECIMALS)

    @property
    def is_balanced(self) -> bool:
        """Every bracket and quotation mark has its mate."""
        count = self.text.count
        paired = all(count(pair[0]) == count(pair[1]) for pair in _BRACKETS)
        return paired and count('"') % 2 == count("'") % 2 == 0


@torch.inference_mode()
def search(
    network: Seq2Seq, source: Ints, words: Sequence[str], width: int, room: float, usual: float
) -> tuple[list[int], bool]:
    """The best summary's ids, and whether it came to an end of its own within `room`."""
    memory, state = network.encode([source])
    drafts, finished = [Draft()], list[Draft]()
    shortest = _SHORTEST * min(usual, room, sum(len(words[word]) for word in source[:, 0]))
    while len(finished) < width and len(drafts[0].words) < LONGEST:
        history = torch.tensor([(END, *draft.words) for draft in drafts], device=state.device)
        written, copied, state = network.decode(memory, history, state, 1)
        total = torch.nn.functional.pad(written[:, 0], (0, len(words) - written.shape[2]))
        total = total.index_add(1, memory.ids[0], copied[:, 0])
        total[:, [PAD, UNKNOWN]] = 0
        best = total.topk(min(2 * width + 2, len(words)))
        options = zip(drafts, best.indices.tolist(), best.values.log().tolist(), strict=True)
        grown = [
            Draft((*draft.words, word), text, draft.log_probability + gain, row)
            for row, (draft, ids, gains) in enumerate(options)
            for word, gain in zip(ids, gains, strict=True)
            if gain > -np.inf and not _repeats((*draft.words, word))
            if len(text := draft.text + words[word]) <= room
            if word != END or len(text) >= max(shortest, 1)
        ]
        grown.sort(key=lambda draft: (-draft.score, draft.words))
        finished += [draft for draft in grown[:width] if draft.words[-1] == END]
        if not (going := [draft for draft in grown if draft.words[-1] != END][:width]):
            break
        drafts, state = going, state[:, [draft.parent for draft in going]]
    if not finished:
        return list(drafts[0].words), False
    return list(max(finished, key=lambda draft: (draft.is_balanced, draft.score)).words[:-1]), True


def _repeats(words: tuple[int, ...]) -> bool:
    """Its last three words came before, or its last one or two came just before."""
    return (
        words[-1:] == words[-2:-1]
        or words[-2:] == words[-4:-2]
        or any(words[-3:] == words[start : start + 3] for start in range(len(words) - 3))
    )
