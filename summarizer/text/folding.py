"""Fold text to one width, case and set of punctuation, without moving any character."""

import sys
import unicodedata
from collections.abc import Mapping

import numpy as np

from summarizer._util.arrays import Ints

_LINE_ENDS = "\n\r\v\f\x85\u2028\u2029"
_BLANKS = [
    (0x0000, 0x0020),  # Control characters.
    (0x007F, 0x00A0),
    (0x00AD, 0x00AD),
    (0x2000, 0x200F),  # Typographic spaces, zero-width and direction marks.
    (0x202A, 0x202F),
    (0x205F, 0x206F),
    (0x3000, 0x3000),
    (0xD800, 0xDFFF),  # Lone surrogates, which no segmenter accepts.
    (0xFEFF, 0xFEFF),
]
_LAST_CASED_LETTER = 0x052F  # The end of Cyrillic.
# PDFs give radicals and compatibility forms in place of the characters that they look like.
_LOOK_ALIKES = {
    chr(code): unicodedata.normalize("NFKC", chr(code))
    for code in (*range(0x2F00, 0x2FD6), *range(0xF900, 0xFADA))
} | dict(  # Unicode gives these no equivalent.
    zip(
        "⺎⺏⺒⺓⺛⺟⺠⻁⻄⻅⻆⻉⻋⻑⻒⻓⻔⻘⻙⻚⻛⻜⻝⻢⻣⻤⻥⻦⻧⻨⻩⻪⻫⻬⻭⻮⻯⻰⻱⻲⻳",
        "兀尣巳幺旡母民虎西见角贝车長镸长门青韦页风飞食马骨鬼鱼鸟卤麦黄黾斉齐歯齿竜龙龜亀龟",
        strict=True,
    )
)
_TRUE_FORMS = str.maketrans(_LOOK_ALIKES)


def without_look_alikes(text: str) -> str:
    return text.translate(_TRUE_FORMS)


def code_points(text: str) -> Ints:
    return np.frombuffer(text.encode("utf-32-le", "surrogatepass"), dtype="<u4")


class Folding:
    """A one-for-one character mapping. An array look-up is many times faster than `translate`."""

    def __init__(self, extra: Mapping[str, str]) -> None:
        table = np.arange(sys.maxunicode + 1, dtype="<u4")
        table[:_LAST_CASED_LETTER] = [ord(chr(c).lower()[0]) for c in range(_LAST_CASED_LETTER)]
        table[0xFF01:0xFF5F] = table[0x21:0x7F]  # Full-width forms of ASCII.
        for first, last in _BLANKS:
            table[first : last + 1] = ord(" ")
        table[code_points(_LINE_ENDS)] = ord("\n")
        table[code_points("".join(extra))] = code_points("".join(extra.values()))
        likenesses = code_points("".join(_LOOK_ALIKES.values()))
        table[code_points("".join(_LOOK_ALIKES))] = table[likenesses]
        self._table = table

    def __call__(self, text: str) -> str:
        return self._table.take(code_points(text)).tobytes().decode("utf-32-le")
