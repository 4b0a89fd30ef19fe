"""Where English sentences end, and which of them are boilerplate."""

import re

from summarizer.languages import spaced
from summarizer.text.document import Span, Text

# These come before a name or a number, so they almost never end a sentence.
_LEADING = frozenset(
    "mr mrs ms dr prof gen col lt sgt capt maj adm cmdr gov sen rep rev fr hon pres supt det "
    "st mt ft vs v e.g i.e cf ca messrs".split()
)
_BEFORE_NUMBER = frozenset("no nos fig figs eq vol p pp art sec ch n°".split())
# These end one only if a word follows that usually opens a sentence.
_TRAILING = frozenset(
    "inc corp co ltd bros jr sr etc al ave blvd rd dept univ approx est "
    "jan feb mar apr jun jul aug sep sept oct nov dec calif fla mass".split()
)
_OPENERS = frozenset(
    "a an the this that these those it he she they we i you his her their its our there but and so "
    "yet however in on at as if when while after before for what how why who did do some"
    " many".split()
)
_LAST_WORD = re.compile(r"(?s:.*[\s(\[“\"'])?(.*)")
_NEXT_WORD = re.compile(r"[^\S\n]+([“\"‘'(\[]*)([^\W_]+|[$£€#@])")
_INITIALS = re.compile(r"(?:[a-z]\.)*[a-z]|ph\.d")
_SPEAKER = re.compile(r" (?:[\w.]+ ){1,4}(?:said|asked|says|added|shouted|wrote)[.,]")
_LIST_MARKER = re.compile(r" {0,10}[•⁃*-]? ?(?:\d{1,2}|[a-z])$")

_PLACE = r"[A-Z][\w.'’]*(?:[ /-][A-Z][\w.'’]*){0,3}(?:, [A-Z][\w.]*(?: [A-Z]\w*)?)?"
_AGENCY = r"\((?:[A-Z][\w.&-]*)(?: [A-Z][\w.]*){0,3}\)"
_DAY = r",? [A-Z][a-z]{2,8}\.? \d{1,2}(?:, \d{4})?"


def split(text: Text) -> list[Span]:
    return spaced.split(text, _ends_sentence)


def _ends_sentence(text: Text, start: int, stop: re.Match[str]) -> bool:
    if not (following := _NEXT_WORD.match(text.plain, stop.end())):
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


content = spaced.Cleaner(
    prefix=re.compile(
        rf"(?:(?:{_PLACE}(?:{_DAY})? ?)?{_AGENCY}(?: ?[-–—]+ ?|(?=[A-Z\"“]))"
        rf"|[A-Z]{{3,}}(?: [A-Z]{{2,}}){{0,2}}(?:, [A-Z][\w.]*)?(?:{_DAY})? ?(?:--|[–—]"
        rf"| -) ?(?=[A-Z\"“])"
        r"|[•●■▪*]+ ) *"
    ),
    opening=re.compile(
        r"\W{0,20}(?:(?:additional )?(?:reporting|editing|writing|written|edited|compiled"
        r"|photo(?:graph)?s?) by "
        r"|(?:file )?(?:photo(?:graph)?|image|picture|video|caption|credit|source|editor'?s note"
        r"|disclaimer"
        r"|read(?: more| also)?|related(?: \w+)?|see also|watch|opinion|also read|updated"
        r"|published) ?[:|]"
        r"|(?:click|tap) here|(?:sign up|subscribe) (?:for|to|now|here)|follow (?:us|@)"
        r"|share this|copyright (?:©|\(c\)|\d)"
        r"|advertisement\W*$|all rights reserved|this (?:material|article|story) (?:may not"
        r"|was originally|has been updated)"
        r"|the (?:views|opinions) expressed|by (?:[\w.'-]+ ){1,3}[\w'-]+, (?:cnn|staff|special))"
    ),
    notice=re.compile(
        r"©|contributed to this (?:report|story|article)|\((?:ap photo|getty images)"
        r"|/(?:ap photo|getty images)"
    ),
    is_statement=lambda line: line.count(" ") >= 14 or line.endswith(";"),
)
