"""Where English sentences end."""

import re

from summarizer.languages import spaced
from summarizer.text.document import Span, Text

# These come before a name or a number, so they almost never end a sentence.
_LEADING = frozenset(
    "mr mrs ms dr prof gen col lt sgt capt maj adm cmdr gov sen rep rev fr hon pres supt det "
    "asst assoc atty brig cpl pvt pfc spc ens insp const amb sec'y treas msgr mme mlle ald dir "
    "st mt ft vs v e.g i.e cf ca messrs".split()
)
_BEFORE_NUMBER = frozenset("no nos fig figs eq vol p pp art sec ch n°".split())
# These end one only if a word follows that usually opens a sentence.
_TRAILING = frozenset(
    "inc corp co ltd bros jr sr etc al ave blvd rd dept univ approx est assn div govt natl intl "
    "inst jan feb mar apr jun jul aug sep sept oct nov dec calif fla mass".split()
)
_OPENERS = frozenset(
    "a an the this that these those it he she they we i you his her their its our there but and so "
    "yet however in on at as if when while after before for what how why who did do some"
    " many".split()
)
_LAST_WORD = re.compile(r"(?s:.*[\s()\[\]“\"'])?(.*)")
_NEXT_WORD = re.compile(r"[^\S\n]+([“\"‘'(\[]*)([^\W_]+|[$£€#@])")
# Scraped text can lose the space after a stop. An address or a file's name has no capital there.
_RUN_ON = re.compile(
    r"(?<=[a-z\d)%][a-z\d)%”\"][.!?])([“\"]?)([A-Z][a-z]+|[AI](?= ))(?![\w.]*[./(@]\w)"
)
_INITIALS = re.compile(r"(?:[a-z]\.)*[a-z]|ph\.d")
_SPEAKER = re.compile(r" (?:[\w.]+ ){1,4}(?:said|asked|says|added|shouted|wrote)[.,]")
_LIST_MARKER = re.compile(r" {0,10}[•⁃*-]? ?(?:\d{1,2}|[a-z])$")


def split(text: Text) -> list[Span]:
    return spaced.split(text, _ends_sentence)


def _ends_sentence(text: Text, start: int, stop: re.Match[str]) -> bool:
    following = _NEXT_WORD.match(text.plain, stop.end()) or _RUN_ON.match(text.plain, stop.end())
    if not following:
        return False
    # A small letter shows that the sentence goes on, unless the writer uses no capitals.
    if (
        following[2][0].islower()
        and not text.plain[max(start, stop.end() - 300) : stop.end()].islower()
    ):
        return False
    if stop[0][0] in '“"(':
        return stop[0][0] == "(" or not _SPEAKER.match(text.folded, stop.end())
    word = _LAST_WORD.findall(text.folded, max(start, stop.start() - 20), stop.start())[0]
    if _LIST_MARKER.match(text.folded, start, stop.start()):
        return False
    if stop[0] != ".":
        return word != "yahoo" and (stop[0][:2] != ".." or following[2] != "I")
    if word in _LEADING:
        return False
    if word in _TRAILING or _INITIALS.fullmatch(word):
        opens = following[2].lower() in _OPENERS and not text.folded.startswith(
            ".", following.end()
        )
        return opens or following[1].startswith(("“", '"'))
    return not (word in _BEFORE_NUMBER and following[2][0].isdigit())
