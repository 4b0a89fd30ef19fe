"""Whether forms make sense together."""

from bisect import bisect_right
from itertools import pairwise

from summarizer.selection.forms import Cutter, Form
from summarizer.text.bigrams import words_of
from summarizer.text.quotations import inside_quotation

_SURE_OPENING = 0.85  # The reader then overrules a word that only looks like a reference.
_LONGEST_TURN = 500
_SUBJECT = 6  # Characters of Chinese.
_COMPARED = 1000  # Characters.
_SHARED = 0.6  # Of a near copy's bigrams.


def needs_previous(cutter: Cutter, form: Form) -> bool:
    """It opens with a reference, or in the middle of someone's words."""
    first = form.clauses[0]
    if not first or not cutter.keeps_start(form):
        return False
    folded, (start, end) = cutter.folded, cutter.spans[form.sentence]
    if (turn := _turn(cutter, start)) is not None:
        if turn < start:
            return True
        if folded[cutter.end[first - 1] - 1] == "?":
            return cutter.chances["opening"][first] < 0.5
    return inside_quotation(folded, start) or (
        cutter.chances["opening"][first] < _SURE_OPENING
        and cutter.cues.refers_back.match(folded, start, end) is not None
    )


def needs_next(cutter: Cutter, form: Form) -> bool:
    """It introduces something, asks a question, or leads up to one in an interview."""
    folded, end = cutter.folded, cutter.spans[form.sentence][1]
    if folded[end - 1] in ":?":
        return folded[end - 1] == "?" or cutter.keeps_end(form)
    return in_question(cutter, form.clauses[-1])


def in_interview(cutter: Cutter, clause: int) -> bool:
    return _turn(cutter, cutter.start[clause]) is not None


def in_question(cutter: Cutter, clause: int) -> bool:
    """It is in an interviewer's turn, which is never printed without the answer."""
    start = cutter.start[clause]
    line = cutter.folded[start : start + _LONGEST_TURN].partition("\n")[0]
    return line.rstrip().endswith("?") and in_interview(cutter, clause)


def _turn(cutter: Cutter, position: int) -> int | None:
    """Where the speaker's name stands, if this is in a line of an interview."""
    folded = cutter.folded
    start = cutter.spans[cutter.sentence_of(bisect_right(cutter.start, position) - 1)][0]
    if folded[start - 1 : start] == "?" and cutter.cues.speaker.match(folded, start):
        return start  # Scraping has lost the line break.
    line = folded.rfind("\n", max(position - _LONGEST_TURN, 0), position) + 1
    line += len(indent := folded[line : line + 4]) - len(indent.lstrip())
    is_turn = line > 1 and cutter.cues.speaker.match(folded, line)
    return line if is_turn and line in cutter.sentence_starts else None


class Said:
    """What a summary has said so far."""

    def __init__(self, cutter: Cutter) -> None:
        self._cutter = cutter
        self._bigrams: set[tuple[str, str]] = set()
        self._texts: dict[tuple[str, ...], str] = {}

    def add(self, form: Form) -> None:
        words = words_of(text := self._cutter.text(form))
        self._bigrams.update(pairwise(words))
        self._texts[tuple(words)] = text

    def has(self, form: Form) -> bool:
        return bool(self._texts) and tuple(words_of(self._cutter.text(form))) in self._texts

    def knows_subject(self, form: Form) -> bool:
        """Its first words have been said."""
        start = self._cutter.start[form.clauses[0]]
        opening = self._cutter.folded[
            start : start + round(_SUBJECT * self._cutter.article.language.stretch)
        ]
        return not self._bigrams.isdisjoint(pairwise(words_of(opening)))

    def novelty(self, form: Form) -> float:
        """The share of its bigrams that are new; 0 for a near copy of one earlier form."""
        if not self._texts:
            return 1.0
        words = words_of(text := self._cutter.text(form))
        bigrams = set(pairwise(words))
        new = len(bigrams - self._bigrams) / (len(bigrams) or 1)
        if new > 1 - _SHARED:
            return new
        recent = list(self._texts.items())[-50:]
        copies = self.has(form) or any(self._restates(words, text, *other) for other in recent)
        return 0.0 if copies else max(new, 0.01)

    def _restates(self, words: list[str], text: str, others: tuple[str, ...], other: str) -> bool:
        """No name, number or direction tells it apart."""
        known = set(others)
        is_new = [word not in known for word in words[:_COMPARED]]
        names = any(is_new) if self._cutter.joiner else any(map(all, pairwise(is_new)))
        distinctive = self._cutter.cues.distinctive.findall
        return not names and sum(is_new) < 3 and set(distinctive(text)) <= set(distinctive(other))
