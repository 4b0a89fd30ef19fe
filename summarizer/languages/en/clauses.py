"""What English sentences depend on, and the few places where one can be cut."""

import re

from summarizer.languages.spaced import BRACKET, QUOTATION, inside_quotation
from summarizer.text.clauses import Clauses, split_clauses, steps_ending_at
from summarizer.text.document import Span

_BREAK = re.compile(
    rf"{QUOTATION}|{BRACKET}|[“\"(].*"
    r"|(?P<joint>; |, (?=which [^,]{0,300}$|(?:and|while) (?:he|she|they|it) "
    r"|(?:adding|leaving|making"
    r"|prompting|including|following) [^,]{0,300}$))"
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
    spans, end = split_clauses(text, span, _BREAK, _SHORTEST_STATEMENT), span[1]
    # An opening phrase needs its main clause, which only a comma would show.
    open_ended = _LEADS_ON.match(text, span[0]) and "," not in text[slice(*spans[0])]
    endings = [
        i
        for i, (_, stop) in enumerate(spans)
        if not (open_ended or _LIMITS.search(text, stop, end))
    ]
    steps = steps_ending_at(endings, len(spans))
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
