"""Find the line breaks that only wrap a paragraph, as in text copied from mail or a PDF."""

import re
from itertools import pairwise
from statistics import median

from summarizer.text.document import Span, Text
from summarizer.text.language import Language

_LINE = re.compile(r"[^\r\n]+")
_CLOSED = re.compile(r"[。！？!?…：:；;.][”’」』）)\"']*$")
# A line break that comes neither straight after a full stop nor after another break.
_MAY_BE_OPEN = re.compile(r"[\r\n](?<![。！？\r\n].)(?<![。！？][”」].)", re.DOTALL)
_CONTINUED = ("，", "、", ",")
_PROSE = re.compile(r"[。，,]|\. ")
_LOWER_CASE = re.compile(r"[a-z]+[ ,.]")
_BLOCK_START = re.compile(
    r"\s\s|\u3000|\t|[-*] |[•●■◆※]|\d{1,2}[.、)）](?!\d)|[（(]?[一二三四五六七八九十]{1,2}[、)）]"
    r"|\w{2,4}[：|丨](?<![说說称稱示出]：)"
)
_NARROWEST, _WIDEST = 16, 170  # Columns; a Han character takes two.


def unwrap(source: str, language: Language) -> Text:
    pieces, joints, removed = [], [], [0]
    position = 0
    for start, end in _wraps(source):
        pair = source[start - 1] + source[end]
        space = " " if pair.isascii() and pair.isalpha() else language.joiner
        pieces.append(source[position:start] + space)
        removed.append(removed[-1] + end - start - len(space))
        joints.append(end - removed[-1])
        position = end
    plain = "".join(pieces) + source[position:]
    return Text(source, plain, language.fold(plain), joints, removed)


def _wraps(source: str) -> list[Span]:
    if ("\n" not in source and "\r" not in source) or not _MAY_BE_OPEN.search(source):
        return []
    found = [
        (line.start(), line[0].rstrip()) for line in _LINE.finditer(source) if not line[0].isspace()
    ]
    lines = [line for _, line in found]
    if not (open_lines := [i for i, pair in enumerate(pairwise(lines)) if _is_open(*pair)]):
        return []
    full = _full_lines(lines, open_lines)
    wraps = []
    for i in open_lines:
        (start, line), (next_start, next_line) = found[i], found[i + 1]
        end = start + len(line)
        adjacent = source[end:next_start].lstrip(" \t") in ("\n", "\r\n", "\r")
        runs_on = (
            i in full
            or line.endswith(_CONTINUED)
            or (line.isascii() and _LOWER_CASE.match(next_line))
        )
        if adjacent and runs_on and not _BLOCK_START.match(next_line):
            wraps.append((end, next_start + len(next_line) - len(next_line.lstrip())))
    return wraps


def _is_open(line: str, next_line: str) -> bool:
    if line[-1] != ".":
        return line[-1] != "。" and not _CLOSED.search(line[-4:])
    abbreviation = _LOWER_CASE.match(next_line) and not line.islower()
    decimal_point = (line[-2:-1] + next_line[0]).isdecimal() and not _BLOCK_START.match(next_line)
    return bool(abbreviation or decimal_point)


def _full_lines(lines: list[str], open_lines: list[int]) -> set[int]:
    """The unfinished lines that reach the text's right margin, if it has one."""
    widths = [(len(line) + len(line.encode("utf-8", "replace"))) // 2 for line in lines]
    widest = max(widths[i] for i in open_lines)
    margin = median(widths[i] for i in open_lines if widths[i] >= min(widest, _WIDEST) / 2)
    full = {i for i in open_lines if 0.8 * margin <= widths[i] <= 1.2 * margin}
    overlong = sum(width > 1.2 * margin for width in widths)
    # Headlines and subheads are also short and unfinished, but they hold no commas or stops.
    prose = sum(bool(_PROSE.search(lines[i])) for i in full)
    wrapped = _NARROWEST <= margin <= _WIDEST and 4 * overlong < len(full) <= 3 * prose
    return full if wrapped else set()
