"""What an article takes back: claims that it denies, and figures that it updates."""

from collections.abc import Sequence

from summarizer._util.lazy import lazy
from summarizer.selection.coherence import in_interview, in_question
from summarizer.selection.forms import Cutter, Form
from summarizer.selection.live import replaced_entries
from summarizer.selection.tolls import replaced_tolls

# Chances from the reader. Each pair is for acting on, and for telling an editor.
_CLAIM, _DOUBTFUL_CLAIM = 0.3, 0.1
_MAIN_DENIAL, _DOUBTFUL_DENIAL = 0.15, 0.03
_SURE_CLAIM = 0.7  # Where the article has no word of denial.
_WEAK = 0.6  # What a word of denial counts for, where it is no plain rebuttal.
_IN_SUMMARY = 0.5
_SHORT_STORY = 6  # Sentences. In so few, a rebuttal can only be of the story.


class Truth:
    def __init__(self, cutter: Cutter) -> None:
        self._cutter = cutter
        (tolls, toll), (entries, entry) = replaced_tolls(cutter), replaced_entries(cutter)
        self.latest = entry if toll is None else toll  # The clause with the figure that holds.
        self.stale = (tolls | entries) - {self.latest}
        # The clauses that deny something, each with the chance that no summary may omit it.
        self.denials: dict[int, float] = {}
        self._rebuttals: set[int] = set()
        self._last_rebuttal = -1  # An offset. It may be in junk, such as a headline.
        self._find_denials()
        self._has_denial = bool(self.denials) or self._last_rebuttal >= 0
        # The chance that each clause is taken back, where that is not negligible.
        rated = enumerate(cutter.chances["overturned"])
        doubted = [pair for pair in rated if pair[1] > _DOUBTFUL_CLAIM] + self._rumours()
        least = 0 if self._has_denial else _CLAIM
        self._overturned = {c: p for c, p in doubted if p > least and not in_question(cutter, c)}
        if self.latest is not None:  # In a live report it can come first, as a claim would.
            for clause in cutter.whole(cutter.sentence_of(self.latest)).clauses:
                self._overturned.pop(clause, None)

    @lazy
    def claims(self) -> set[int]:
        """The clauses that must not be printed without what overturns them."""
        least = _CLAIM if self._has_denial else _SURE_CLAIM
        return {clause for clause, chance in self._overturned.items() if chance > least}

    @lazy
    def answers(self) -> list[int]:
        """The clauses that can set a summary right, the likeliest first."""
        news, summary = (self._cutter.chances[name] for name in ("news", "summary"))
        main = {clause for clause, chance in self.denials.items() if chance > _MAIN_DENIAL}
        found = main | self._rebuttals or set(self.denials)
        if not found and self.claims:  # It is overturned in other words.
            later = range(min(self.claims), len(news))
            found = {clause for clause in later if news[clause] > _MAIN_DENIAL}
        found = found - self.claims or found & self._rebuttals
        return sorted(found, key=lambda clause: (-2 * news[clause] - summary[clause], clause))

    def misleads(self, forms: Sequence[Form]) -> bool:
        """They hold a denied claim, or miss a denial that is the news."""
        chosen = {clause for form in forms for clause in form.clauses}
        if not chosen.isdisjoint(self.answers):
            return False
        cutter = self._cutter
        later = [cutter.sentence_of(c) for c in self._rebuttals if c > forms[0].clauses[0]]
        is_doubtful = len(cutter.spans) <= _SHORT_STORY or not chosen.isdisjoint(self._overturned)
        return (
            not chosen.isdisjoint(self.claims)
            or max(self.denials.values(), default=0) > _MAIN_DENIAL
            or any(is_doubtful or form.sentence + 1 == after for after in later for form in forms)
            or bool(self.denials and cutter.cues.rebuttal.search(cutter.article.document.title))
        )

    def may_mislead(self, forms: Sequence[Form]) -> bool:
        chosen = {clause for form in forms for clause in form.clauses}
        is_suspect = (
            bool(self._rebuttals)
            or not chosen.isdisjoint(self._overturned)
            or max(self.denials.values(), default=0) > _DOUBTFUL_DENIAL
        )
        is_unanswered = chosen.isdisjoint(self.answers) and (is_suspect or self.misleads(forms))
        return is_unanswered or not chosen.isdisjoint(self.stale)

    def _find_denials(self) -> None:
        cutter = self._cutter
        for word in cutter.cues.denial.finditer(cutter.folded):
            clause = cutter.clause_at(word.start())
            is_plain = self._is_plain(word.start(), clause)
            if is_plain:
                self._last_rebuttal = word.start()
            if clause is not None:
                news, summary = (cutter.chances[name][clause] for name in ("news", "summary"))
                chance = news + summary * _IN_SUMMARY if is_plain else news * _WEAK
                self.denials[clause] = max(self.denials.get(clause, 0), chance)
                self._rebuttals.update([clause] if is_plain else ())

    def _is_plain(self, position: int, clause: int | None) -> bool:
        """It is a rebuttal, or denies hearsay. In an interview it is only of its own question."""
        cutter = self._cutter
        if clause is not None and in_interview(cutter, clause):
            return False
        start = position if clause is None else cutter.start[clause]
        cues, folded = cutter.cues, cutter.folded
        return bool(
            cues.rebuttal.match(folded, position) or cues.hearsay.search(folded, start, position)
        )

    def _rumours(self) -> list[tuple[int, float]]:
        """Hearsay that a rebuttal follows is overturned, whatever the reader says."""
        cutter = self._cutter
        words = cutter.cues.hearsay.finditer(cutter.folded, 0, max(self._last_rebuttal, 0))
        return [
            (later, 1.0)
            for word in words
            if (clause := cutter.clause_at(word.start())) is not None
            for later in cutter.rest_from(clause)
            if later not in self.denials
        ]
