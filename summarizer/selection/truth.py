"""What an article takes back: claims that it denies, and figures that it updates."""

from bisect import bisect_right
from collections.abc import Iterable

from summarizer._util.lazy import lazy
from summarizer.selection.forms import Cutter, Form

# Chances from the reader. Each pair is for acting on, and for telling an editor.
_CLAIM, _DOUBTFUL_CLAIM = 0.3, 0.1
_MAIN_DENIAL, _DOUBTFUL_DENIAL = 0.2, 0.04
_NUMBERS = {
    **{numeral: value for value, numeral in enumerate("一二三四五六七八九十", 1)},
    **{
        word: n
        for n, word in enumerate("one two three four five six seven eight nine ten".split(), 1)
    },
    "两": 2,
}


class Truth:
    def __init__(self, cutter: Cutter) -> None:
        self._cutter = cutter

    @lazy
    def denials(self) -> list[int]:
        """The clauses that deny something, the likeliest to be the news first."""
        cutter = self._cutter
        found = (
            self._clause_at(word.start()) for word in cutter.cues.denial.finditer(cutter.folded)
        )
        return sorted({c for c in found if c is not None}, key=lambda c: (-self.weight(c), c))

    @lazy
    def claims(self) -> set[int]:
        """The clauses that must not be printed without a denial."""
        overturned = self._cutter.chances["overturned"]
        return {clause for clause, chance in enumerate(overturned) if chance > _CLAIM}

    @lazy
    def stale(self) -> set[int]:
        """The clauses with a death toll that a higher one replaces, and the rest of their sentence."""
        cutter, folded = self._cutter, self._cutter.folded
        if not cutter.cues.update.search(folded):
            return set()
        tolls: dict[int, int] = {}
        for toll in cutter.cues.toll.finditer(folded):
            number = toll[toll.lastindex].replace(",", "") if toll.lastindex else "0"
            value = int(number) if number.isdecimal() else _NUMBERS.get(number)
            if value is not None and (clause := self._clause_at(toll.start())) is not None:
                tolls[clause] = value
        if len(tolls) < 2:
            return set()
        latest = max(tolls, key=tolls.__getitem__)
        start, end = cutter.spans[sentence := self.sentence_of(latest)]
        line = max(folded.rfind("\n", 0, start), start - 30, 0)
        if not cutter.cues.update.search(folded, line, end) or tolls[latest] > 20 * max(
            sorted(tolls.values())[-2], 2
        ):
            return set()  # A far larger figure is a total, of something else.
        return {
            later
            for clause, value in tolls.items()
            if value < tolls[latest] and (own := self.sentence_of(clause)) != sentence
            for later in range(clause, cutter.edges[own + 1])
        }

    def weight(self, clause: int) -> float:
        chances = self._cutter.chances
        return max(chances["news"][clause], chances["summary"][clause] / 2)

    def misleads(self, forms: Iterable[Form]) -> bool:
        """They hold a denied claim, or miss a denial that is the news."""
        return self._misses(forms, _CLAIM, _MAIN_DENIAL)

    def may_mislead(self, forms: list[Form]) -> bool:
        stale = any(not self.stale.isdisjoint(form.clauses) for form in forms)
        return stale or self._misses(forms, _DOUBTFUL_CLAIM, _DOUBTFUL_DENIAL)

    def sentence_of(self, clause: int) -> int:
        return bisect_right(self._cutter.edges, clause) - 1

    def _misses(self, forms: Iterable[Form], claim: float, denial: float) -> bool:
        chosen = {clause for form in forms for clause in form.clauses}
        if not chosen.isdisjoint(self.denials):
            return False
        overturned, title = self._cutter.chances["overturned"], self._cutter.article.document.title
        return (
            max([overturned[clause] for clause in chosen]) > claim
            or sum(map(self.weight, self.denials[:3])) > denial
            or bool(self.denials and self._cutter.cues.denial.search(title))
        )

    def _clause_at(self, position: int) -> int | None:
        clause = bisect_right(self._cutter.start, position) - 1
        return clause if clause >= 0 and position < self._cutter.end[clause] else None
