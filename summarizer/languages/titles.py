"""Recognize the title where an article's text repeats it."""

import re

_NOT_LETTERS = re.compile(r"\W+")


def repeats_title(sentence: str, title: str) -> bool:
    """Both are folded. Spaces and punctuation may differ."""
    if len(sentence) > len(title) + 4:
        return False
    return _NOT_LETTERS.sub("", sentence) == _NOT_LETTERS.sub("", title)
