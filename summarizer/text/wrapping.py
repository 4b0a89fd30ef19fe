"""Take out what only lays a text out: the hard wrapping of mail and PDFs, and invisible marks."""

import re
from itertools import pairwise
from statistics import median

from summarizer.text.document import Span, Text
from summarizer.text.hyphens import Hyphens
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
_ABBREVIATION = re.compile(r"(?<![\w'’])(?:[A-Z][a-z]{0,3}|vs?|e\.g|i\.e|[ap]\.m)\.$")
_HYPHENATED = re.compile(r"[^\W_][-\u2010\xad]$")
# Soft hyphens, zero-width spaces and joiners, direction marks and byte-order marks.
_INVISIBLE = "\xad\u200b\u200c\u200d\u200e\u200f\u2060\ufeff"
_INSIDE_WORD = re.compile(rf"[{_INVISIBLE}](?<=\w.)[{_INVISIBLE}]*(?=\w)")

Edit = tuple[int, int, str]  # A span of the source, and what takes its place.


def unwrap(source: str, language: Language) -> Text:
    edits = _joins(source, language.joiner)
    if any(map(source.__contains__, _INVISIBLE)):
        edits = sorted([*edits, *((*mark.span(), "") for mark in _INSIDE_WORD.finditer(source))])
    pieces, joints, removed = [], [], [0]
    position = 0
    for start, end, space in edits:
        pieces.append(source[position:start] + space)
        removed.append(removed[-1] + end - start - len(space))
        joints.append(end - removed[-1])
        position = end
    plain = "".join(pieces) + source[position:]
    return Text(source, plain, language.fold(plain), joints, removed)


def _joins(source: str, joiner: str) -> list[Edit]:
    if not (wraps := _wraps(source)):
        return []
    edits, hyphens = [], Hyphens(source)
    for start, end in wraps:
        if _HYPHENATED.match(source, max(start - 2, 0), start):
            edits.append(hyphens.join(start, end))
        else:
            pair = source[start - 1] + source[end]
            edits.append((start, end, " " if pair.isascii() and pair.isalpha() else joiner))
    return edits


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
    running_on = [i for i in open_lines if i in full or _runs_on(lines[i], lines[i + 1])]
    wraps = []
    for i in sorted({*running_on, *_abbreviated(lines, running_on)}):
        (start, line), (next_start, next_line) = found[i], found[i + 1]
        end = start + len(line)
        adjacent = source[end:next_start].lstrip(" \t") in ("\n", "\r\n", "\r")
        if adjacent and not _BLOCK_START.match(next_line):
            wraps.append((end, next_start + len(next_line) - len(next_line.lstrip())))
    return wraps


def _runs_on(line: str, next_line: str) -> bool:
    in_latin = line.isascii() or _HYPHENATED.match(line[-2:])
    return line.endswith(_CONTINUED) or bool(in_latin and _LOWER_CASE.match(next_line))


def _abbreviated(lines: list[str], running_on: list[int]) -> list[int]:
    """Full lines that end in `R.` or `Dr.`. The splitter says whether a sentence ends too."""
    if len(running_on) < 2:
        return []
    margin = median(len(lines[i]) for i in running_on)
    return [
        i
        for i, line in enumerate(lines[:-1])
        if line[-1] == "." and 0.8 <= len(line) / margin <= 1.2 and _ABBREVIATION.search(line[-7:])
    ]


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
    # In English, one line shows no margin: it may be a caption that ends in its credit.
    return full if wrapped and (len(full) > 1 or not lines[min(full)].isascii()) else set()
