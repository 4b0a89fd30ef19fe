"""Chinese parts of speech, from jieba-rs whichever build segments the text."""

import rjieba

from summarizer.languages.base import Pos, Tagged

_POS = {
    **dict.fromkeys(["n", "ng", "an", "l", "s", "k"], Pos.NOUN),
    **dict.fromkeys(["nr", "nrt", "nrfg", "ns", "nt", "nz", "j", "eng"], Pos.NAME),
    **dict.fromkeys(["a", "ag", "b", "z", "h"], Pos.ADJECTIVE),
    "vn": Pos.VERBAL,
    **dict.fromkeys(["v", "vg", "vd", "i"], Pos.VERB),
}


def tag(plain: str, folded: str) -> list[Tagged]:
    tagged: list[Tagged] = []
    end = 0
    for word, jieba_tag in rjieba.tag(folded):
        start, end = end, end + len(word)
        pos = _POS.get(jieba_tag, Pos.OTHER)
        if jieba_tag == "x" and word.isalpha():  # Not in the dictionary: most often a name.
            pos = Pos.NAME if len(word) > 1 else Pos.NOUN
        if (
            len(tagged) > 1
            and tagged[-1].key == "·"
            and tagged[-2].key.isalpha()
            and word.isalpha()
        ):
            tagged.pop()
            start, pos = tagged.pop().start, Pos.NAME  # 埃隆·马斯克
        if word != " ":
            tagged.append(Tagged(start, end, pos, folded[start:end]))
    return tagged
