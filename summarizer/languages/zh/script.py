"""Traditional and Simplified characters, through OpenCC's own dictionaries."""

import re
from functools import cache
from importlib.resources import files

import opencc

from summarizer.text.folding import Folding

# One spelling for each kind of quotation mark and bracket keeps every later pattern short.
_PUNCTUATION = dict(
    zip("「」『』﹁﹂〝〞【】〔〕〖〗｡丨│‧・•⋯", "“”‘’“”“”[][][]。||···…", strict=True)
)


def _dictionary(name: str) -> dict[str, str]:
    lines = (files(opencc) / "dictionary" / name).read_text(encoding="utf-8").splitlines()
    return {old: new for old, new, *_ in map(str.split, lines)}


_CHARACTERS = _dictionary("TSCharacters.txt")
_PHRASES = _dictionary("TSPhrases.txt")
_PHRASE = re.compile("|".join(sorted(_PHRASES, key=len, reverse=True)))
_LONGEST_PHRASE = max(map(len, _PHRASES))
# Taiwan's and Hong Kong's own forms, such as 衞 and 痺, which `t2s` leaves as they are. Those in
# GB 2312 are everyday Simplified characters too: the dictionaries would turn 么 into 幺.
_REGIONAL = {
    variant: _CHARACTERS.get(standard, standard)
    for name in ("TWVariantsRev.txt", "HKVariantsRev.txt")
    for variant, standard in _dictionary(name).items()
    if not variant.encode("gb2312", "ignore")
}
_fold_characters = Folding(_REGIONAL | _CHARACTERS | _PUNCTUATION)
# Taiwan writes 着 as 著, which elsewhere means only "to write" or "notable".
_PARTICLE = re.compile(
    r"著(?<![显卓昭名原土巨钜专论编译合遗拙新撰所 ]著)(?<!见微知著)(?!(?<=^.)$)"
    r"(?:(?<=[随味]著)|(?![名称述者录有书文成)\]《]|作(?![为用业品])))"
)
# The few characters that convert another way inside a phrase, such as 乾 in 乾隆.
_AMBIGUOUS = {
    old
    for phrase, simplified in _PHRASES.items()
    for old, new in zip(phrase, simplified, strict=True)
    if new != _CHARACTERS.get(old, old)
}
_HAS_AMBIGUOUS = re.compile(f"[{''.join(sorted(_AMBIGUOUS))}]")


def fold(text: str) -> str:
    """OpenCC's `t2s` at a fraction of its cost, with width, case and punctuation folded too."""
    folded = _fold_characters(text)
    if "著" in folded:
        folded = _PARTICLE.sub("着", folded)
    pieces: list[str] = []
    position = 0
    for sign in _HAS_AMBIGUOUS.finditer(text):
        start = max(position, sign.start() - _LONGEST_PHRASE)
        for phrase in _PHRASE.finditer(text, start, sign.end() + _LONGEST_PHRASE):
            if phrase.start() <= sign.start():
                pieces += folded[position : phrase.start()], _PHRASES[phrase[0]]
                position = phrase.end()
    return "".join(pieces) + folded[position:]


def spell_like(word: str, article: str) -> str:
    """A word of the model's vocabulary, in the script of an article that does not use it."""
    sample = article[:2000]
    traditional = sum(_CHARACTERS.get(character, character) != character for character in sample)
    return str(_to_traditional().convert(word)) if traditional > len(sample) / 25 else word


@cache
def _to_traditional() -> opencc.OpenCC:
    return opencc.OpenCC("s2tw")
