"""Korean morphemes. Kiwi's forms are not slices of the text, so we use its offsets and tags."""

import re
import warnings
from collections.abc import Iterator

from summarizer._util.extras import require
from summarizer.text.language import Pos, Tagged

with warnings.catch_warnings():
    warnings.simplefilter("ignore", DeprecationWarning)  # That 0 now means no threads, as we want.
    _kiwi = require("kiwipiepy", "ko").Kiwi(num_workers=0, load_multi_dict=False)
_kiwi.global_config.cutoff_threshold = 3  # A narrower beam: 1.6 times as fast, and 99.8% alike.
_kiwi.tokenize("")  # It warms up here, under the import lock.

_POS = {
    **dict.fromkeys(["NNG", "SH"], Pos.NOUN),
    **dict.fromkeys(["NNP", "SL"], Pos.NAME),
    **dict.fromkeys(["XR", "XPN"], Pos.ADJECTIVE),
    **dict.fromkeys(["VV", "VA", "VV-I", "VV-R", "VA-I", "VA-R"], Pos.VERB),
}
# Kiwi would join a headline to the next line, and slows down on an endless one.
_LINE = re.compile(r"[^\n]{1,500}(?![^\s])|[^\n]{1,500}")
_NOT_A_WORD_ENDING = ("들", "님", "씨", "쯤", "께", "째", "여", "간", "상", "적")


def cut(folded: str) -> list[str]:
    """Nouns, stems and numbers as pieces. Particles and endings become spaces."""
    pieces, position = [], 0
    for start, end, kiwi_tag in _morphemes(folded):
        if kiwi_tag in _POS or kiwi_tag == "SN":
            pieces += [" " * (start - position), folded[start:end]]
            position = end
    return [*pieces, " " * (len(folded) - position)]


def tag(folded: str) -> Tagged:
    pieces: list[str] = []
    parts: list[int] = []
    position = 0
    for start, end, kiwi_tag in _morphemes(folded):
        pieces += folded[position:start]
        parts += [Pos.OTHER] * (start - position)
        piece, position = folded[start:end], end
        follows_word = bool(parts) and parts[-1] is not Pos.OTHER
        if follows_word and kiwi_tag == "XSN" and piece not in _NOT_A_WORD_ENDING:
            pieces[-1] += piece
            continue
        if follows_word and kiwi_tag in ("XSV", "XSA"):  # 개통 + 했다 is a verb.
            parts[-1] = Pos.VERB
        pieces.append(piece)
        parts.append(_POS.get(kiwi_tag, Pos.OTHER))
    return Tagged.of(pieces, parts)


def _morphemes(folded: str) -> Iterator[tuple[int, int, str]]:
    """In order, and without overlaps: 했 is both 하 and 았, and counts as the first."""
    position = 0
    for line in _LINE.finditer(folded):
        for token in _kiwi.tokenize(line[0]):
            start = line.start() + token.start
            if start >= position and token.len:
                position = start + token.len
                yield start, position, token.tag
