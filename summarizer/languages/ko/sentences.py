"""Where Korean sentences end."""

import re

from summarizer.languages import spaced
from summarizer.text.document import Span, Text

_QUOTATIVE = re.compile(
    r" ?(?:이?라[고며는면]|[고며는]\s|하[고며는면]|면서|[을를이가은와과의도에로]\s|등|[,·)])"
)
_BEFORE_STOP = re.compile(r"[가-힣][)\]”’\"' ]?$|[)%]$")
_LIST_MARKER = re.compile(r"\W{0,10}[가나다라마바사]$")


def split(text: Text) -> list[Span]:
    return spaced.split(text, _ends_sentence)


def _ends_sentence(text: Text, start: int, stop: re.Match[str]) -> bool:
    folded, end = text.folded, stop.end()
    if stop[0][-1] in "”’\"')" and _QUOTATIVE.match(folded, end):
        return False
    spaced_out = folded.startswith(" ", end)
    if stop[0][0] in '“"(':
        return spaced_out and stop[0][0] != "("
    if _LIST_MARKER.match(folded, start, stop.start()) or stop[0].startswith(("…", "..")):
        return folded[stop.start() - 1] == "다" and spaced_out and stop.start() > start + 1
    # News pages often lose the space after a final 다.
    run_on = folded.endswith("다", 0, stop.start()) and not folded.startswith((")", ","), end)
    return (spaced_out or run_on) and bool(
        _BEFORE_STOP.search(folded, max(stop.start() - 2, 0), stop.start())
    )
