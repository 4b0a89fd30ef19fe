"""What an article takes back: claims that it denies, and figures that it updates."""

from collections.abc import Iterable

from summarizer._util.lazy import lazy
from summarizer.selection.forms import Cutter, Form

# Chances from the reader. Each pair is for acting on, and for telling an editor.
_CLAIM, _DOUBTFUL_CLAIM = 0.3, 0.1
_MAIN_DENIAL, _DOUBTFUL_DENIAL = 0.25, 0.06
_WEAK = 0.6  # What a word of denial counts for, where it is no plain rebuttal.
_LEAST_ANSWER = 0.02
_SHORT_STORY = 1.5  # Over its sentences: the fewer, the likelier that a denial is of the story.
_WORDS = "one two three four five six seven eight nine ten".split()
_NUMBERS = {"两": 2} | {
    name: value for names in ("一二三四五六七八九十", _WORDS) for value, name in enumerate(names, 1)
}
_MOST_RISE = 20  # Times. A far larger figure is a total, of something else.


class Truth:
    def __init__(self, cutter: Cutter) -> None:
        self._cutter = cutter
        self._overturned = cutter.chances["overturned"]
        self._title_denies = bool(cutter.cues.rebuttal.search(cutter.article.document.title))
        self.latest: int | None = None  # The clause with a toll that replaces others,
        self.stale: set[int] = set()  # and the clauses that it replaces.
        if cutter.cues.update.search(cutter.folded):
            self._compare_tolls()

    @lazy
    def claims(self) -> set[int]:
        """The clauses that must not be printed without what overturns them."""
        return {clause for clause, chance in enumerate(self._overturned) if chance > _CLAIM}

    @lazy
    def denials(self) -> dict[int, float]:
        """The clauses that deny something, each with the chance that no summary may omit it."""
        cutter = self._cutter
        found: dict[int, float] = {}
        news, summary = cutter.chances["news"], cutter.chances["summary"]
        for word in cutter.cues.denial.finditer(cutter.folded):
            if (clause := cutter.clause_at(word.start())) is not None:
                if cutter.cues.rebuttal.match(cutter.folded, word.start()):
                    weight = news[clause] + summary[clause] / 2 + _SHORT_STORY / len(cutter.spans)
                else:
                    weight = news[clause] * _WEAK
                found[clause] = max(
                    found.get(clause, 0), weight * (1 - self._overturned[clause] / 2)
                )
        return found

    @lazy
    def answers(self) -> list[int]:
        """The clauses that can set a summary right, the likeliest first."""
        news, denials = self._cutter.chances["news"], self.denials
        weights = {clause: weight for clause, weight in denials.items() if weight > _LEAST_ANSWER}
        if not weights and self.claims:
            later = [c for c in range(min(self.claims), len(news)) if c not in self.claims]
            weights = {clause: denials[clause] for clause in later if clause in denials} or {
                clause: news[clause] for clause in later if news[clause] > _MAIN_DENIAL
            }  # The second kind overturn it in other words.
        weights = weights or (denials if self._title_denies else {})
        best = max(weights.values(), default=0)
        return sorted((c for c in weights if weights[c] >= best / 2), key=lambda c: -weights[c])

    def misleads(self, forms: Iterable[Form]) -> bool:
        """They hold a denied claim, or miss a denial that is the news."""
        return self._misses(forms, _CLAIM, _MAIN_DENIAL)

    def may_mislead(self, forms: list[Form]) -> bool:
        stale = any(not self.stale.isdisjoint(form.clauses) for form in forms)
        return stale or self._misses(forms, _DOUBTFUL_CLAIM, _DOUBTFUL_DENIAL)

    def _misses(self, forms: Iterable[Form], claim: float, denial: float) -> bool:
        chosen = {clause for form in forms for clause in form.clauses}
        if not chosen.isdisjoint(self.answers):
            return False
        return (
            max([self._overturned[clause] for clause in chosen]) > claim
            or max(self.denials.values(), default=0) > denial
            or (self._title_denies and bool(self.denials))
        )

    def _compare_tolls(self) -> None:
        cutter, folded = self._cutter, self._cutter.folded
        tolls: dict[int, int] = {}  # By offset.
        for toll in cutter.cues.toll.finditer(folded):
            number = toll[toll.lastindex].replace(",", "") if toll.lastindex else "0"
            if (value := int(number) if number.isdecimal() else _NUMBERS.get(number)) is not None:
                tolls[toll.start()] = value
        if len(values := sorted(set(tolls.values()))) < 2:
            return
        highest = [place for place, value in tolls.items() if value == values[-1]]
        is_update = any(
            cutter.cues.update.search(folded, max(at - 40, 0), at + 40) for at in highest
        )
        if not is_update or values[-1] > _MOST_RISE * max(values[-2], 2):
            return
        current = [c for c in map(cutter.clause_at, highest) if c is not None]
        sentences = set(map(cutter.sentence_of, current))
        for place in tolls:
            clause = cutter.clause_at(place)
            if clause is not None and (sentence := cutter.sentence_of(clause)) not in sentences:
                self.stale.update(range(clause, cutter.edges[sentence + 1]))
        self.latest = current[0] if current and self.stale else None
