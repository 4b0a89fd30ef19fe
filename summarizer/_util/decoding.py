"""Bytes to text, and the word lists that users keep in files."""

import codecs
import io
import os
import re
from collections.abc import Iterable
from functools import partial
from pathlib import Path
from typing import IO

from summarizer.errors import InputError, check_type

WordList = str | os.PathLike[str] | Iterable[str]

# Stands for bytes that are not text in the file's encoding, so that one record fails, not all.
UNDECODABLE = "\udfff\udfff"
UNDECODABLE_CAUSE = "it holds bytes that are not text; if its encoding is unusual, give --encoding"
codecs.register_error("summarizer.mark", lambda error: (UNDECODABLE, error.end))

_ENCODINGS = ["utf_8", "utf_16", "gb18030", "cp950", "big5hkscs", "cp949"]
_SAMPLE_BYTES = 1 << 16
_FREQUENCY_AND_TAG = re.compile(r"(?:[\t ]\d+)?(?:(?<=\d) |\t|(?<![ -~]) )[a-z]{1,3}$|[\t ]\d+$")


def open_text(stream: IO[bytes], encoding: str | None = None) -> io.TextIOWrapper:
    text = io.TextIOWrapper(stream, encoding or _encoding(stream), errors="summarizer.mark")
    if text.read(1) != "\ufeff":
        text.seek(0)
    return text


def _encoding(stream: IO[bytes]) -> str:
    from charset_normalizer import from_bytes

    # ASCII says nothing of the encoding, and a sample must not end inside a character.
    blocks = (block + stream.readline() for block in iter(partial(stream.read, _SAMPLE_BYTES), b""))
    sample = next((block for block in blocks if not block.isascii()), b"")
    stream.seek(0)
    match = from_bytes(sample + b"\n" * (len(sample) % 2), cp_isolation=_ENCODINGS).best()
    return match.encoding if match else "utf-8"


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
    return [_FREQUENCY_AND_TAG.sub("", line.strip()) for line in text.splitlines()]
