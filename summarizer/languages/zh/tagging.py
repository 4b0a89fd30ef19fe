"""Chinese parts of speech, from jieba-rs whichever build segments the text."""

import rjieba

from summarizer.text.language import Pos, Tagged

_NOUN, _NAME = Pos.NOUN, Pos.NAME
_PARTS = {
    **dict.fromkeys(["n", "ng", "an", "l", "s", "k"], Pos.NOUN),
    **dict.fromkeys(["nr", "nrt", "nrfg", "ns", "nt", "nz", "j", "eng"], Pos.NAME),
    **dict.fromkeys(["a", "ag", "b", "z", "h"], Pos.ADJECTIVE),
    "vn": Pos.VERBAL,
    **dict.fromkeys(["v", "vg", "vd", "i"], Pos.VERB),
}


def tag(plain: str, folded: str) -> Tagged:
    words: list[str] = []
    parts: list[int] = []
    for word, jieba_tag in rjieba.tag(folded):
        words.append(word)
        if jieba_tag == "x" and word.isalpha():  # Not in the dictionary: most often a name.
            parts.append(_NAME if len(word) > 1 else _NOUN)
        else:
            parts.append(_PARTS.get(jieba_tag, 0))
    return (
        Tagged.of(*_with_names_joined(words, parts)) if "·" in folded else Tagged.of(words, parts)
    )


def _with_names_joined(words: list[str], parts: list[int]) -> tuple[list[str], list[int]]:
    """埃隆·马斯克 is one name."""
    joined: list[str] = []
    kinds: list[int] = []
    for word, part in zip(words, parts, strict=True):
        if len(joined) > 1 and joined[-1] == "·" and (joined[-2] + word).isalpha():
            joined[-2:], kinds[-2:] = [f"{joined[-2]}·{word}"], [_NAME]
        else:
            joined.append(word)
            kinds.append(part)
    return joined, kinds
