"""What English sentences depend on, and the few places where one can be cut."""

import re

from summarizer.document import Span
from summarizer.languages.base import Clauses
from summarizer.languages.spaced import BRACKET, QUOTATION, inside_quotation

_BREAK = re.compile(
    rf"{QUOTATION}|{BRACKET}|[“\"(].*"
    r"|(?P<comma>; |, (?=which [^,]*$|(?:and|while) (?:he|she|they|it) |(?:adding|leaving|making"
    r"|prompting|including|following) [^,]*$))"
)
_LIMITS = re.compile(
    r"\b(?:but|however|yet|though|although|if|unless|until|provided|except|only|not|no|never"
    r"|den(?:y|ie[sd]|ying)"
    r"|reject\w*|disput\w*|dismiss\w*|false\w*|untrue|wrong\w*|hoax|unconfirmed|unverified|later"
    r"|according to"
    r"|said|says|told|reported|claim\w*|alleg\w*|subject to|pending)\b|n't"
)
_LEADS_ON = re.compile(
    r"(?:if|when|while|although|though|because|since|after|before|as|despite|in|on|at|for|with)\b"
)
_GLOSS = re.compile(r" \((?:[^()a-z]{0,3}[\d.,]+[^()]{0,15}|[a-z.]{2,6})\)(?<!not\))")

_DEPENDS = re.compile(
    r"\W*(?:he|she|they|his|her|their|its|it(?! (?:is|was|has been|'s) \w+ (?:that|to)\b)|these"
    r"|those|that|such|both"
    r"|this(?! (?:year|week|month|morning|season)\b)|but|however|yet|and|so|still|instead|also"
    r"|then|therefore"
    r"|nevertheless|nonetheless|as a result|for example|for instance|the (?:former|latter))\b"
)
_UNNAMED_SPEAKER = re.compile(rf"(?:{QUOTATION})(?:\W*$| (?:he|she|they) )")
_DISTINCTIVE = re.compile(
    r"[A-Z]|.*(?:\d|n['’]t)|(?:no|not|never|up|down|rose|fell|rises?|falls?|gain\w*|los[set]\w*"
    r"|won|wins?|more|less|higher"
    r"|lower|(?:in|de)creas\w*|before|after|north|south|east|west|one|two|three|four|five|six"
    r"|seven|eight|nine|ten)$"
)
_SHORTEST_STATEMENT = 35


def clauses(text: str, span: Span, compress: bool) -> Clauses:
    start, end = span
    spans = []
    for mark in _BREAK.finditer(text, start, end):
        if mark["comma"] and mark.start() - start >= _SHORTEST_STATEMENT:
            spans.append((start, mark.start()))
            start = mark.end()
    spans.append((start, end))
    count = len(spans)
    steps = {(i, i + 1) for i in range(-1, count)}
    # An opening phrase needs its main clause, which only a comma would show.
    open_ended = _LEADS_ON.match(text, span[0]) and "," not in text[slice(*spans[0])]
    if not open_ended:
        steps.update(
            (i, count) for i in range(count - 1) if not _LIMITS.search(text, spans[i][1], end)
        )
    glosses = [found.span() for found in _GLOSS.finditer(text, *span)] if compress else []
    return Clauses(
        spans, steps, glosses, bool(_LIMITS.search(text, span[0] + _SHORTEST_STATEMENT, end))
    )


def needs_previous(text: str, span: Span) -> bool:
    quoted = text[span[0]] in '“"'
    return bool((_UNNAMED_SPEAKER if quoted else _DEPENDS).match(text, *span)) or inside_quotation(
        text, span[0]
    )


def tells_apart(word: str) -> bool:
    return bool(_DISTINCTIVE.match(word))
