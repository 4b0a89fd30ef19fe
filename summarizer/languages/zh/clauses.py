"""Where a Chinese sentence can be shortened without changing what it says.

Every rule errs toward keeping: a clause that might limit, deny or attribute another stays with it.
"""

from itertools import pairwise

import rjieba

from summarizer._util.lazy import lazy
from summarizer.languages.zh import clause_signs as signs
from summarizer.text.clauses import Clauses, split_clauses, steps_ending_at
from summarizer.text.document import Span

_SHORTEST_STATEMENT = 8


class _Clause:
    """Each trait is worked out only if a rule comes to ask for it."""

    def __init__(self, text: str) -> None:
        self.text = text = text.rstrip("。!?. ")
        self.bare = signs.QUOTED.sub("□", text)  # Without what it quotes or brackets.
        self._condition = bool(signs.CONDITION.search(text))
        # It denies, or puts a proviso on, what came before.
        self.denies = bool(signs.DENIAL.search(text) or signs.PROVISO.search(text))
        self.limits = self.denies or self._condition or bool(signs.CONTRAST.search(text))

    @lazy
    def tags(self) -> list[str]:
        return [tag for _, tag in rjieba.tag(self.bare[:200])]

    @lazy
    def leads_on(self) -> bool:
        """It promises another clause."""
        return self._condition or bool(signs.LEADS_ON.search(self.bare))

    @lazy
    def subordinate(self) -> bool:
        return bool(
            signs.SUBORDINATE.match(self.bare)
            or signs.PREPARES.search(self.bare)
            or signs.AWAITS_ITS_VERB.search(self.bare[-60:])
        )

    @lazy
    def complete(self) -> bool:
        return not (
            self.leads_on
            or self.subordinate
            or len(self.text) < 4
            or signs.OPEN_END.search(self.bare, len(self.bare) - 12)
        ) and any(tag in signs.VERB_TAGS for tag in self.tags)

    @property
    def has_subject(self) -> bool:
        opening = next((tag for tag in self.tags if tag not in ("t", "m", "x", "b")), "x")
        return opening[0] in "nj" or opening == "eng"


def clauses(text: str, span: Span, compress: bool) -> Clauses:
    spans = _split(text, span)
    glosses = (
        [found.span() for found in signs.GLOSS.finditer(text, *span) if found["gloss"]]
        if compress
        else []
    )
    parts = [_Clause(text[start:end]) for start, end in spans]
    last = len(parts) - 1
    endings = _endings(parts)
    bound = _bound(parts, endings)
    steps = steps_ending_at(set(endings) - bound, len(parts))
    for before in range(-1, last - 1 if compress else min(0, last - 1)):
        steps.update((before, after) for after in _landings(parts, before))
    return Clauses(spans, steps, glosses, bool(bound) or parts[last].limits)


def _split(text: str, span: Span) -> list[Span]:
    if link := signs.LINK.match(text, *span):
        return [link.span(), *split_clauses(text, (link.end(), span[1]), signs.BREAK)]
    return split_clauses(text, span, signs.BREAK)


def _endings(parts: list[_Clause]) -> list[int]:
    """The clauses that finish a statement."""
    endings: list[int] = []
    length, promised = 0, False
    # After a purpose or a setting, the statement itself often starts with its date.
    main = next(
        (
            i
            for i, part in enumerate(parts)
            if parts[0].subordinate and signs.DATE.fullmatch(part.text)
        ),
        0,
    )
    for i, (part, following) in enumerate(pairwise(parts)):
        if signs.COUNTS_ITEMS.search(part.bare):
            break
        length += len(part.text)
        # What 随着 or 虽然 opens may run on, through clauses that have no subject of their own.
        promised = (
            part.leads_on
            or (part.subordinate and not endings)
            or (promised and not part.has_subject)
        )
        # A reason cannot be a statement, but it can close one.
        closes = (
            endings[-1:] == [i - 1]
            and part.bare.startswith(("因", "受"))
            and following.bare.startswith(("且", "而", "同", "因"))
        )
        finished = closes or (
            part.complete and not promised and not _is_subject_of(part, following)
        )
        if (
            finished
            and i >= main
            and length >= _SHORTEST_STATEMENT
            and not _is_inside_a_reason(parts, i)
            and not signs.NEEDS_WHAT_PRECEDES.match(following.bare)
        ):
            endings.append(i)
    return endings


def _is_inside_a_reason(parts: list[_Clause], i: int) -> bool:
    """Everything from 由于 to its 因此 is the reason, however like a statement it looks."""
    return any(part.bare.startswith(("由于", "因为")) for part in parts[: i + 1]) and any(
        part.bare.startswith(("因此", "所以", "因而")) for part in parts[i + 1 :]
    )


def _is_subject_of(part: _Clause, following: _Clause) -> bool:
    """A long noun phrase, whose verbs only describe its noun: 上月发生事故的工厂，今天又…"""
    if "uj" not in part.tags or "".join(following.tags[:1]) not in signs.OPENS_PREDICATE:
        return False
    head = part.tags[len(part.tags) - part.tags[::-1].index("uj") :]
    is_noun = "v" not in head or len(head) == 1  # 新车的启用
    return is_noun and "ul" not in part.tags and not signs.PREDICATES.search(part.bare)


def _bound(parts: list[_Clause], endings: list[int]) -> set[int]:
    """The clauses that something later denies, limits or attributes."""
    last = len(parts) - 1
    if signs.TRAILING_SPEAKER.search(parts[last].bare):
        return set(range(last))
    bound: set[int] = set()
    for i, part in enumerate(parts):
        if not part.limits:
            continue
        if signs.CONTRAST.search(part.text):
            reverses = any(signs.NEGATION.search(later.text) for later in parts[i:])
            reverses = reverses or any(signs.HEARSAY.search(earlier.bare) for earlier in parts[:i])
            bound.update([ending for ending in endings if ending < i][-1:])
        else:  # A condition with its own consequence is a statement apart.
            reverses = not any(signs.CONSEQUENCE.search(later.bare) for later in parts[i:])
        if reverses or part.denies:
            bound.update(range(i))
    return bound


def _landings(parts: list[_Clause], before: int) -> list[int]:
    """The later clauses that may follow clause `before`, or open the sentence if that is -1."""
    landings = []
    signposts_only = same_subject = True
    anchored = (
        before < 0
        or parts[before].complete
        or bool(signs.TRAILING_SPEAKER.search(parts[before].bare))
    )
    for after in range(before + 2, len(parts)):
        dropped, kept = parts[after - 1], parts[after]
        if signs.SIGNPOST.fullmatch(dropped.text) or (
            after == 1 and signs.OPENER.fullmatch(dropped.text)
        ):
            if signposts_only:
                landings.append(after)
                continue
        elif not (anchored and _can_go(dropped)):
            break
        signposts_only = False
        same_subject = same_subject and dropped.complete and dropped.tags[0][0] in "vd"
        if any(part.limits or signs.REFERS_BACK.search(part.bare) for part in parts[after:]):
            continue
        if signs.ADDS_PREDICATE.match(kept.bare):
            allowed = (
                same_subject
                and before >= 0
                and parts[before].complete
                and not signs.GOVERNS.search(parts[before].bare)
            )
        else:
            allowed = _opens_statement(kept, after_background=not dropped.complete)
        if allowed:
            landings.append(after)
    return landings


def _can_go(part: _Clause) -> bool:
    if part.limits or part.leads_on or signs.SPEAKER.search(part.bare):
        return False
    return (
        not signs.GOVERNS.search(part.bare)
        if part.complete
        else bool(signs.BACKGROUND.fullmatch(part.bare))
    )


def _opens_statement(part: _Clause, after_background: bool) -> bool:
    """It names its own subject, so nothing dropped before it is missed."""
    if (
        not part.has_subject
        or signs.CONTINUES.search(part.bare)
        or not any(tag in signs.VERB_TAGS for tag in part.tags)
    ):
        return False
    return part.tags[0] in signs.NAME_TAGS or (
        after_background and any(tag in signs.NAME_TAGS for tag in part.tags[:3])
    )
