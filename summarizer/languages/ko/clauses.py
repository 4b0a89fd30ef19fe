"""What Korean sentences and clauses depend on.

The verb comes last, so a sentence can stop early only where a finished clause is joined on by
"and": 개통했으며 becomes 개통했다.
"""

import re

from summarizer.languages.spaced import BRACKET, QUOTATION, inside_quotation
from summarizer.text.clauses import Clauses, split_clauses, steps_ending_at
from summarizer.text.document import Span

_BREAK = re.compile(
    rf"{QUOTATION}|{BRACKET}|‘[^’\n]{{0,200}}’|[“\"(].*"
    r"|(?<=[했었았였됐렸졌혔왔갔났냈쳤])(?P<joint>(?:으며|고),? )"
)
# What follows reports, denies or limits the clause, or shows that it was not the main one.
_LIMITS = re.compile(
    r"[다라냐자]고|다며|라며|[다라]는|것으로|것이|따르면|지만|으나|그러나|는데|[으다라하되]면"
    r"|경우|부인|반박|아니|않|없|거짓|허위|오보"
    r"|주장|의혹|혐의|전해|알려"
)
_GLOSS = re.compile(
    r"(?<=[가-힣])\((?:[a-z\u3400-\u9fff][a-z\u3400-\u9fff\d .&-]{0,40}|\d{1,3}세?|현지 ?시[간각]"
    r"|사진)\)"
)
_DEPENDS = re.compile(
    r"(?:그러나|하지만|그런데|그리고|그래서|그러면서|그러자|따라서|또한?|반면|다만|이어서?|이에"
    r"|이를|이는|이로|이와|이번에도|이같은|이런|이러한"
    r"|이들\w*|이 같은|이 때문에|이후|그는|그녀\w|그가|그의|그들\w|그|이|해당|아울러|게다가|즉"
    r"|예를|특히|당시|결국)[ ,]"
)
_ONLY_QUOTATION = re.compile(rf"(?:{QUOTATION})\W*")
_DISTINCTIVE = re.compile(r"[\dA-Za-z않못없]|상승|하락|증가|감소|늘|줄|올|내|승|패|^[가-힣]{2,4}$")


def clauses(text: str, span: Span, compress: bool) -> Clauses:
    spans, end = split_clauses(text, span, _BREAK), span[1]
    plain_style = text.endswith("다.", 0, end) and not text.endswith("니다.", 0, end)
    endings = [
        i
        for i, (_, stop) in enumerate(spans)
        if plain_style and not _LIMITS.search(text, stop, end)
    ]
    steps = steps_ending_at(endings, len(spans))
    glosses = [found.span() for found in _GLOSS.finditer(text, *span)] if compress else []
    return Clauses(spans, steps, glosses, bool(_LIMITS.search(text, *span)))


def needs_previous(text: str, span: Span) -> bool:
    return bool(
        _DEPENDS.match(text, *span) or _ONLY_QUOTATION.fullmatch(text, *span)
    ) or inside_quotation(text, span[0])


def tells_apart(word: str) -> bool:
    """Names look like other nouns, so any noun that differs counts."""
    return bool(_DISTINCTIVE.search(word))
