"""Split folded Chinese text into sentences."""

import re

from summarizer.languages.zh.patterns import BRACKET, HAN, QUOTATION, SPEECH_VERB, URL
from summarizer.text.document import Span, Text

_EMOJI = "\u2600-\u27bf\u2b50\ufe0f\U0001f000-\U0001faff"
_FOOTNOTE = r"\[(?:注 ?)?\d{1,3}\]"
# A straight quote after a stop closes something only if no word follows it.
_AFTER_STOP = rf"(?:[。!?…”’)\]》.~]|\"(?!\w)| ?[{_EMOJI}]|{_FOOTNOTE})*"
# Every branch starts with a literal, which lets the engine skip through ordinary characters.
_EVENT = re.compile(
    "|".join([*(re.escape(stop) + _AFTER_STOP for stop in "。!?…."), "\n", QUOTATION, BRACKET, URL])
)
_ENDS_WITH_STOP = re.compile(r"(?:[。!?…]|[^a-z\d]\.)[”’\" ]+$")
_TRAILING = re.compile(_AFTER_STOP)
_RUNS_ON = re.compile(r" *[,、;:]")
_GRAMMAR_GOES_ON = re.compile(r"[的等之]|[和与或][“‘]|这[句一类样番]|[一两][语句词说]")
_SPEAKER_BEFORE = re.compile(rf"(?::|{SPEECH_VERB}[, ]?) ?$")
_SPEAKER_AFTER = re.compile(rf" *[^。!?“\"\n]{{1,70}}?{SPEECH_VERB}(?:[,。:.]|$)", re.MULTILINE)
_ONLY_SPEAKER = re.compile(rf" *[^。!?,“\"\n]{{1,12}}{SPEECH_VERB}。")
_DOT_AFTER_WORD = re.compile(rf"(?<=[{HAN}”)》%])\.(?![a-z]|\d+(?![\d年月日]))")
_DOT_AFTER_NUMBER = re.compile(rf"(?:(?<=[{HAN}\d.,]\d\d)|(?<=[{HAN}.]\d))\. ?[{HAN}]")
_DOT_BEFORE_HAN = re.compile(
    rf"(?<=[a-z]{{2}})(?<!inc|ltd|mrs)(?<!corp)(?<![dm]r|st|co|no|vs)\.[{HAN}]"
)
_PAUSE = re.compile(rf"(?<=[{HAN}]) +(?=[{HAN}])")
_MARK = re.compile(r"[。,!?;]")
_FEWEST_PAUSES = 4
_CONTENT = re.compile(r"[^\W_]")


def split(article: Text) -> list[Span]:
    text = article.folded
    spans: list[Span] = []
    start = 0
    for event in _EVENT.finditer(text):
        # A bare full stop is most of them, and needs no second look.
        end = event.end() if event[0] == "。" else _boundary(text, start, event)
        if end and event.start() >= start:
            _add(spans, text, start, end)
            start = end
    _add(spans, text, start, len(text))
    return spans


def _add(spans: list[Span], text: str, start: int, end: int) -> None:
    if text[start : start + 1].isalnum() and text[end - 1] == "。":
        spans.append((start, end))
    elif _CONTENT.search(piece := text[start:end]):
        start, end = end - len(piece.lstrip()), start + len(piece.rstrip())
        # A transcript has spaces in place of all its marks.
        pauses = [] if _MARK.search(text, start, end - 1) else [*_PAUSE.finditer(text, start, end)]
        for pause in pauses if len(pauses) >= _FEWEST_PAUSES else ():
            spans.append((start, pause.start()))
            start = pause.end()
        spans.append((start, end))


def _boundary(text: str, start: int, event: re.Match[str]) -> int | None:
    """Where the sentence ends, if this event ends it."""
    mark, end = event[0][0], event.end()
    if mark == "\n":
        return end
    if mark in "([《hw" or _RUNS_ON.match(text, end):
        return None
    if mark in '“‘"':
        return _after_quotation(text, start, event)
    if event[0].startswith(("…", "..")):
        ends = _ellipsis_ends(text, event)
    elif mark == ".":
        ends = _dot_ends(text, event)
    else:
        ends = not (mark == "!" and _is_latin_name(text, event))
    # A quotation too long to keep whole still keeps the speaker who follows it.
    return end if ends and not ("”" in event[0] and _ONLY_SPEAKER.match(text, end)) else None


def _after_quotation(text: str, start: int, quotation: re.Match[str]) -> int | None:
    opening, end = quotation.span()
    if not _ENDS_WITH_STOP.search(quotation[0][-5:]):
        return None
    before = text[max(start, opening - 8) : opening].strip()
    if _SPEAKER_BEFORE.search(before):
        goes_on = bool(_ONLY_SPEAKER.match(text, end)) or text.startswith("的", end)
    else:
        embedded = before[-1:].isalnum() and "。" not in quotation[0][-3:]
        goes_on = embedded or any(p.match(text, end) for p in (_GRAMMAR_GOES_ON, _SPEAKER_AFTER))
    trailing = _TRAILING.match(text, end)
    return None if goes_on or not trailing else trailing.end()


def _ellipsis_ends(text: str, ellipsis: re.Match[str]) -> bool:
    """An ellipsis is as often a pause or an "and so on", so it needs a sign of a fresh start."""
    return any(mark in ellipsis[0] for mark in "。!?") or text.startswith(" ", ellipsis.end())


def _dot_ends(text: str, dot: re.Match[str]) -> bool:
    position, end = dot.span()
    if not any(
        dot.match(text, position) for dot in (_DOT_AFTER_WORD, _DOT_AFTER_NUMBER, _DOT_BEFORE_HAN)
    ):
        return False
    if text[max(position - 2, 0) : position].strip() in tuple("一二三四五六七八九十"):
        return False  # A list marker.
    # Among proper full stops, a bare dot joins the parts of a foreign name: 埃隆.马斯克.
    nearby = text[max(position - 150, 0) : end + 150]
    return (
        nearby.count("。") < nearby.count(".") - 1
        or "。" not in nearby
        or text[end : end + 1] == " "
    )


def _is_latin_name(text: str, mark: re.Match[str]) -> bool:
    """Yahoo! and its like, or an operator such as `!=`."""
    return text.endswith("yahoo", 0, mark.start()) or text.startswith("=", mark.end())
