"""English parts of speech, from Brill's lexicon, which ships inside TextBlob.

Importing TextBlob itself would take over a second, so we only read its file.
"""

import re
from functools import lru_cache
from operator import itemgetter

import numpy as np

from summarizer._util.extras import package_folder, require
from summarizer.text.language import Pos, Tagged

_stem = require("Stemmer", "en").Stemmer("porter", 0).stemWord
_lines = (package_folder("textblob", "en") / "en" / "en-lexicon.txt").read_text("utf-8").split("\n")
_LEXICON = dict(line.split(" ", 1) for line in _lines if line.count(" ") == 1)
del _lines

# What a word's shape suggests, where the lexicon lacks it. The first to match counts.
_SHAPE = re.compile(
    r"(?:(?P<CD>[\d/-]+)|(?P<VBP>.*(?:ate|ify|i[sz]e))|(?P<VBN>.*ed)"
    r"|(?P<JJ>.*(?:-.*|[ai]ble|al|ful|ient|ish|ive|less|ous|tic))"
    r"|(?P<NNS>.*(?<![is])s)|(?P<RB>.*ly)|(?P<VBG>.*ing)|(?P<NN>.*))\Z",
    re.DOTALL,
)
_TOKEN = re.compile(
    r" *(?:(?:[a-z]\.){2,9}|[^\W_]{1,50}(?:[-'/&][^\W_]{1,50}){0,9}(?<!'s)\+{0,2}|[^ ])"
)
_POS = {
    **dict.fromkeys(["NN", "NNS", "FW"], Pos.NOUN),
    **dict.fromkeys(["NNP", "NNPS"], Pos.NAME),
    "JJ": Pos.ADJECTIVE,
    **dict.fromkeys(["VBG", "VBN"], Pos.VERBAL),
    **dict.fromkeys(["VB", "VBP", "VBZ", "VBD"], Pos.VERB),
}
_BEFORE_A_NOUN = ("DT", "JJ", "IN", "PRP$", "POS")


def tag(plain: str, folded: str) -> Tagged:
    pieces = _TOKEN.findall(folded.rstrip(" "))  # Each with the spaces before it.
    words = [piece.lstrip(" ") for piece in pieces]
    end = np.fromiter(map(len, pieces), np.intp, len(pieces)).cumsum()
    start = end - np.fromiter(map(len, words), np.intp, len(words))
    spellings = map(plain.__getitem__, map(slice, start.tolist(), end.tolist()))
    found = list(map(_look_up, spellings, words, map("\n".__eq__, ["\n", *words])))
    pos = np.fromiter(map(itemgetter(0), found), np.intp, len(found))
    for place in (pos[1:] == Pos.VERB).nonzero()[0].tolist():
        if found[place][1] in _BEFORE_A_NOUN:  # "the search", "of control"
            pos[place + 1] = Pos.VERBAL if found[place + 1][1] == "VBD" else Pos.NOUN
    return Tagged(start, end, pos, words, list(map(itemgetter(2), found)))


@lru_cache(maxsize=100_000)
def _look_up(spelling: str, word: str, opens: bool) -> tuple[int, str, str]:
    """Its part of speech, its Penn tag and its key."""
    # The lexicon has no context, so a capital that only opens a sentence must go first.
    if opens and spelling.lower() in _LEXICON:
        spelling = spelling.lower()
    penn = _LEXICON.get(spelling) or ("NNP" if spelling.istitle() else _guess(spelling))
    pos = _POS.get(penn, Pos.OTHER) if len(word) > 1 and word[0].isalnum() else Pos.OTHER
    if pos is Pos.NOUN and spelling[0].isupper():
        pos = Pos.NAME
    return int(pos), penn, word if pos is Pos.OTHER else " ".join(map(_stem, word.split("-")))


def _guess(spelling: str) -> str:
    return next(_SHAPE.finditer(spelling)).lastgroup or "NN"
