"""Tell the hyphen that breaks a word at a line's end from one that belongs to the word."""

import json
import re
from functools import cache
from importlib.resources import files

from summarizer._util.lazy import lazy

_WORD = re.compile(r"[^\W_]+(?:-[^\W_]+)*")
_LONGEST_WORD = 40
_SOFT_HYPHEN = "\xad"
_PREFIXES = frozenset("anti ex mid multi non self semi".split())


class Hyphens:
    def __init__(self, source: str) -> None:
        self._source = source

    def join(self, start: int, end: int) -> tuple[int, int, str]:
        """The edit for the line break at this span, which comes straight after a hyphen."""
        source = self._source
        if source[start - 1] == _SOFT_HYPHEN:
            return start - 1, end, ""
        before = _WORD.findall(source, max(start - _LONGEST_WORD, 0), start)[-1]
        found = _WORD.match(source, end, end + _LONGEST_WORD)
        after = found[0] if found else ""
        if self._is_one_word(before, after):
            return start - 1, end, ""
        return start, end, " " if after in ("and", "or", "to") else ""  # short- and long-term

    def _is_one_word(self, before: str, after: str) -> bool:
        if not (before[-1].islower() and after[:1].islower()):
            return False
        first, last = before.lower().rpartition("-")[2], after.lower().partition("-")[0]
        for words in (self._own_words, _english_words()):
            if f"{before}-{after}".lower() in words:
                return False
            if first + last in words:
                return True
        # Typesetters break a compound only at its own hyphens.
        if "-" in before + after or len(first) == 1 or first in _PREFIXES:
            return False
        return not (min(len(first), len(last)) > 2 and {first, last} <= _english_words())

    @lazy
    def _own_words(self) -> frozenset[str]:
        return frozenset(_WORD.findall(self._source.lower()))


@cache
def _english_words() -> frozenset[str]:
    """The bundled model's vocabulary serves as a word list, whichever model is in use."""
    folder = files("summarizer_models") / "en"
    manifest = json.loads((folder / "manifest.json").read_bytes())
    words = json.loads((folder / manifest["files"]["words"]).read_bytes())
    return frozenset([*words, *manifest["stopwords"]])
