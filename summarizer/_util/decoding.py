"""Bytes to text, and the word lists that users keep in files."""

import codecs
import io
import os
import re
from collections import Counter
from collections.abc import Iterable
from functools import partial
from itertools import islice
from pathlib import Path
from typing import IO, Any

from summarizer.errors import InputError, check_type

WordList = str | os.PathLike[str] | Iterable[str]

# Stands for bytes that are not text in the file's encoding, so that one record fails, not all.
# It is made of letters, because the parsers of HTML and XML delete anything unprintable.
UNDECODABLE = "\ua66e\ua699\ua66e"
UNDECODABLE_CAUSE = "it holds bytes that are not text; if its encoding is unusual, give --encoding"

_MULTIBYTE = ["utf-8", "gb18030", "big5hkscs", "cp949"]
_BLOCK_BYTES, _MOST_BLOCKS, _MOST_PIECES, _SHORTEST_PIECE = 1 << 16, 1024, 15, 24
# No character of these encodings has a byte below "0" inside it, so a piece can start after one.
_PIECE = re.compile(rb"(?s)([\0-\x7f]{0,24}[\x80-\xff].{0,64})[^\0-/]*")
_NOT_WESTERN = re.compile(rb"[\xa1-\xff]{6}")

_JIEBA_TAGS = frozenset(
    "a ad ag an b c d df dg e eng f g h i j k l m mg mq n ng nr nrfg nrt ns nt nw nx nz o p q r rg "
    "rr rz s t tg u ud ug uj ul uv uz v vd vg vi vn vq w x y z zg LOC ORG PER TIME".split()
)
_JIEBA_LINE = re.compile(r"(.*?\S)(?: +(\d+))?(?: +([a-z]+|LOC|ORG|PER|TIME))?")


def open_text(stream: IO[bytes], encoding: str | None = None) -> io.TextIOWrapper:
    text = io.TextIOWrapper(stream, encoding or _encoding(stream), errors="summarizer.mark")
    if text.read(1) != "\ufeff":
        text.seek(0)
    return text


def _encoding(stream: IO[bytes]) -> str:
    """Pieces vote, because to any detector one bad byte rules out the right encoding."""
    # ASCII says nothing of the encoding.
    blocks = islice(iter(partial(stream.read, _BLOCK_BYTES), b""), _MOST_BLOCKS)
    sample = next((block for block in blocks if not block.isascii()), b"")
    sample += stream.read(_BLOCK_BYTES) if sample else b""
    stream.seek(0)
    if sample.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-32" if sample.startswith(codecs.BOM_UTF32_LE) else "utf-16"
    votes: Counter[str] = Counter()
    for piece in islice(_PIECE.finditer(sample), _MOST_PIECES):
        if encoding := _detect(piece[1]):
            votes[encoding] += sum(byte > 0x7F for byte in piece[1])
    return max(votes, key=votes.__getitem__, default="utf-8")


def _detect(piece: bytes) -> str | None:
    import chardet

    # Almost any bytes are valid Windows-1252, so damaged Chinese would pass for it.
    choices = _MULTIBYTE if _NOT_WESTERN.search(piece) else [*_MULTIBYTE, "cp1252"]
    found = chardet.detect(
        piece, include_encodings=choices, no_match_encoding="utf-8", compat_names=False
    )
    if found["encoding"] == "utf-8" and found["confidence"] < 0.5:  # Nothing fits all of it.
        return _detect(piece[: len(piece) // 2]) if len(piece) > _SHORTEST_PIECE else None
    # Windows has its own mapping of Big5's punctuation.
    return "cp950" if found["encoding"] == "big5hkscs" else found["encoding"]


def _mark(error: Any) -> tuple[str, int]:
    """Python's codecs lack the euro of Windows' GBK, and its Big5 lacks Hong Kong's characters."""
    pair = error.object[error.start : error.start + 2]
    if error.encoding in ("gb18030", "gbk") and pair[0] == 0x80:
        return "€", error.start + 1
    if error.encoding == "cp950" and not (found := pair.decode("big5hkscs", "ignore")).isascii():
        return found, error.start + 2
    return UNDECODABLE, error.end


codecs.register_error("summarizer.mark", _mark)


def read_words(name: str, words: WordList | None, encoding: str | None = None) -> list[str] | None:
    """Words given as they are, or in a file: one on each line, also in jieba's format."""
    if words is None:
        return None
    if not isinstance(words, str | os.PathLike):
        check_type(name, words, Iterable, "a file's path or an iterable of words")
        words = list(words)
        for word in words:
            check_type(f"each word of {name}", word, str, "a string")
        return words
    try:
        with Path(words).open("rb") as file:
            text = open_text(file, encoding).read()
    except OSError as error:
        raise InputError(f"cannot read {name} {words}: {error.strerror}") from error
    if UNDECODABLE in text or "\0" in text:
        raise InputError(f"cannot read {name} {words}: {UNDECODABLE_CAUSE}")
    return [word for line in text.splitlines() for word in _entries(line.strip())]


def _entries(line: str) -> list[str]:
    """`Model 3` may be a name, or a word and its frequency. Such a line is kept both ways."""
    if "\t" in line or not (parts := _JIEBA_LINE.fullmatch(line)):
        return [word] if (word := line.partition("\t")[0].strip()) else []
    word, number, tag = parts.groups()
    latin = word[-1].isascii()
    if not number and (not tag or (latin and tag not in _JIEBA_TAGS)):
        return [line]
    if tag in _JIEBA_TAGS and not latin:
        return [word]
    untagged = [f"{word} {number}"] if number and tag in _JIEBA_TAGS else []
    return [line, *untagged, word]
