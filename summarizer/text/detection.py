"""Tell an article's language from the scripts of its letters."""

import numpy as np

from summarizer.errors import WrongLanguage
from summarizer.text.folding import code_points

NAMES = {
    "zh": "Chinese",
    "ko": "Korean",
    "en": "English",
    "ja": "Japanese",
    "other": "in a script other than Han, Hangul or Latin",
}
_LETTERS = {
    "zh": [(0x3400, 0x9FFF), (0xF900, 0xFAFF), (0x20000, 0x323AF)],
    "ko": [(0x1100, 0x11FF), (0x3131, 0x318E), (0xAC00, 0xD7A3)],
    "en": [(0x41, 0x5A), (0x61, 0x7A)],
    "ja": [(0x3041, 0x3096), (0x30A1, 0x30FA)],
    "other": [(0x0370, 0x10FF), (0x1200, 0x18AF)],
}
_SAMPLE = 500
_SCRIPT = np.full(0x323B1, len(_LETTERS), dtype=np.uint8)
for _script, _ranges in enumerate(_LETTERS.values()):
    for _first, _last in _ranges:
        _SCRIPT[_first : _last + 1] = _script


def detect(text: str, expected: str | None = None) -> str | None:
    """A key of `NAMES`, or None without letters. `expected` wins unless it is clearly wrong."""
    sample = text[:: 1 + len(text) // _SAMPLE]
    counts = np.bincount(_SCRIPT.take(code_points(sample), mode="clip"), minlength=len(_LETTERS))
    letters = dict(zip(_LETTERS, counts.tolist(), strict=False))
    if (
        2 * letters["zh"] > len(sample)
        and expected in (None, "zh")
        and not (letters["ja"] or letters["ko"])
    ):
        return "zh"
    # A Han character or a Hangul syllable says as much as a word of an alphabet, and tickers,
    # addresses and product names put many Latin letters into any news.
    weight = letters | {"en": letters["en"] / 12, "other": letters["other"] / 4}
    if letters["ja"] > letters["zh"] / 3:
        weight["ja"], weight["zh"] = letters["ja"] + letters["zh"], 0
    if letters["ko"] > letters["zh"] / 4:  # Korean may write its nouns in Hanja.
        weight["ko"], weight["zh"] = letters["ko"] + letters["zh"], 0
    likeliest = max(weight, key=weight.__getitem__)
    if expected and weight[expected] >= weight[likeliest] / 4:
        return expected
    return likeliest if weight[likeliest] else None


def check_language(text: str, expected: str) -> None:
    if (found := detect(text, expected)) != expected:
        raise WrongLanguage(
            f"the text seems to be {NAMES[found or 'other']}, and the model is for "
            f"{NAMES[expected]}; if it is {NAMES[expected]}, set language to {expected!r}"
        )
