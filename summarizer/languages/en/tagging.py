"""English parts of speech, from the lexicon tagger that ships inside TextBlob."""

import re
from functools import lru_cache

from summarizer.extras import require
from summarizer.languages.base import Pos, Tagged

_parser = require("textblob.en", "en").parser
_parser.find_tags(["Load", "lazily"])  # Under the import lock, so no thread sees it half loaded.

stem = lru_cache(maxsize=100_000)(require("nltk.stem.porter", "en").PorterStemmer().stem)

_TOKEN = re.compile(r"(?:[a-z]\.){2,}|[^\W_]+(?:[-'/&][^\W_]+)*(?<!'s)\+*|\S|\n")
_POS = {
    **dict.fromkeys(["NN", "NNS", "FW"], Pos.NOUN),
    **dict.fromkeys(["NNP", "NNPS"], Pos.NAME),
    "JJ": Pos.ADJECTIVE,
    **dict.fromkeys(["VBG", "VBN"], Pos.VERBAL),
    **dict.fromkeys(["VB", "VBP", "VBZ", "VBD"], Pos.VERB),
}
_BEFORE_A_NOUN = ("DT", "JJ", "IN", "PRP$", "POS")


def tag(plain: str, folded: str) -> list[Tagged]:
    spans = [token.span() for token in _TOKEN.finditer(folded)]
    words = [plain[start:end] for start, end in spans]
    lexicon, previous = _parser.lexicon, "."
    # The lexicon has no context, so a capital that only opens a sentence must go first.
    known = [
        lower if lower != word and (i == 0 or words[i - 1] == "\n") and lower in lexicon else word
        for i, word in enumerate(words)
        for lower in [word.lower()]
    ]
    tagged = []
    for (start, end), (word, penn) in zip(spans, _parser.find_tags(known), strict=True):
        pos = (
            _POS.get(penn, Pos.OTHER) if end - start > 1 and folded[start].isalnum() else Pos.OTHER
        )
        if pos is Pos.VERB and previous in _BEFORE_A_NOUN:
            pos = Pos.VERBAL if penn == "VBD" else Pos.NOUN  # "the search", "of control"
        elif pos is Pos.NOUN and word[0].isupper():
            pos = Pos.NAME
        word = folded[start:end]
        key = word if pos is Pos.OTHER else " ".join(map(stem, word.split("-")))
        tagged.append(Tagged(start, end, pos, key))
        previous = penn
    return tagged
