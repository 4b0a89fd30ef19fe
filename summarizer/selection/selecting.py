"""Pick a summary, see that it is not false, and cut by force if nothing else will do."""

from collections.abc import Callable
from functools import partial
from itertools import pairwise

from summarizer.article import Article
from summarizer.selection.base import Budget, Ranking, Worth
from summarizer.selection.coherence import in_interview, needs_previous
from summarizer.selection.forcing import at_weak_joint, with_ellipsis
from summarizer.selection.forms import Cutter, Form
from summarizer.selection.gains import ClauseGains, SentenceGains, may_shorten
from summarizer.selection.picking import Picker
from summarizer.selection.shortening import is_limited
from summarizer.selection.truth import Truth

_TRIVIAL = 0.2  # Of the budget.
_SIDE_REMARK, _CLEAR_LEAD = 0.1, 0.5  # Shares of the main news.
_ANSWERS_TRIED = 3


def select(article: Article, ranking: Ranking, budget: Budget) -> tuple[Cutter, list[Form]]:
    """The forms are in the article's order, and there is always one. The cutter prints them."""
    if ranking.worth is None:
        cutter = Cutter(article, trims=budget.compress)
        return cutter, _by_score(cutter, ranking, budget)
    cutter = Cutter(article, trims=may_shorten(article, budget))
    forms = _by_worth(cutter, ranking, ranking.worth, budget)
    if forms[-1].forced and cutter.cues.modifier:
        tighter = Cutter(article, trims=True, tightens=True)
        if not (whole := _by_worth(tighter, ranking, ranking.worth, budget))[-1].forced:
            return tighter, whole
    return cutter, forms


def _by_score(cutter: Cutter, ranking: Ranking, budget: Budget) -> list[Form]:
    shorter = ClauseGains(cutter, Worth.of(cutter.article), budget) if budget.compress else None
    forms = Picker(cutter, ranking, SentenceGains(cutter, ranking, shorter), budget).fill().chosen
    room = budget.max_chars
    if forms and (room is None or sum(form.cost for form in forms) > _TRIVIAL * room):
        return forms
    best = ranking.order()[:5]
    if forms and room and (cutter.whole(best[0]).cost <= room or _is_qualified(cutter, best[0])):
        return forms
    return [_forced(cutter, best, budget)]


def _by_worth(cutter: Cutter, ranking: Ranking, worth: Worth, budget: Budget) -> list[Form]:
    truth = Truth(cutter)
    picker = partial(Picker, cutter, ranking, ClauseGains(cutter, worth, budget), budget)
    forms = picker(truth.stale).fill().chosen
    is_misleading = truth.misleads(forms) if forms else bool(truth.claims)
    if is_misleading or truth.latest is not None:
        needed = truth.answers[:_ANSWERS_TRIED] if is_misleading else [truth.latest or 0]
        if corrected := _starting_from(needed, picker, cutter, truth):
            return corrected
        if is_misleading and (cut := _cut_after_denial(cutter, truth, budget)):
            return [cut]
        if is_misleading:
            forms = picker(truth.stale | truth.claims).fill().chosen

    best = _safest(cutter, ranking, truth)
    if not forms:
        return [_forced(cutter, best, budget)]
    # A lead that is too long is shortened, and not swapped for a side remark.
    held = sum([worth.news.item(clause) for form in forms for clause in form.clauses])
    if held < _SIDE_REMARK and budget.max_chars and not is_misleading:
        lead = worth.news[cutter.edges[best[0]] : cutter.edges[best[0] + 1]].sum()
        dangles = needs_previous(cutter, cutter.whole(best[0]))
        if lead > _CLEAR_LEAD and not (dangles or _is_qualified(cutter, best[0])):
            return [_forced(cutter, best[:1], budget)]
    return forms


def _safest(cutter: Cutter, ranking: Ranking, truth: Truth) -> list[int]:
    """The best sentences that are not taken back; or else, that have no stale figure."""
    order = ranking.order()
    for banned in (truth.claims | truth.stale, truth.stale):
        unsafe = set(map(cutter.sentence_of, banned))
        if safe := [sentence for sentence in order if sentence not in unsafe]:
            return safe[:5]
    return order[:5]


def _starting_from(
    needed: list[int], picker: Callable[[set[int]], Picker], cutter: Cutter, truth: Truth
) -> list[Form]:
    """The best summary with one of these clauses, in which "this is false" points at the claim."""
    offers = [offer for clause in needed for offer in picker(truth.stale).openers(clause)]
    made = [picker(truth.stale).take(offer).fill() for offer in offers]
    for one in sorted(made, key=lambda one: -one.gain):
        if all(
            previous.clauses[-1] + 1 == form.clauses[0]
            or not needs_previous(cutter, form)
            or (
                not in_interview(cutter, form.clauses[0])
                and not truth.claims.isdisjoint(previous.clauses)
            )
            for previous, form in pairwise(one.chosen)
        ):
            return one.chosen
    return list(max(offers).forms) if offers else []


def _cut_after_denial(cutter: Cutter, truth: Truth, budget: Budget) -> Form | None:
    """A denial that does not fit is cut by force, if its word of denial survives."""
    for clause in truth.answers[:1] if budget.max_chars else ():
        form = with_ellipsis(cutter, cutter.sentence_of(clause), budget.max_chars or 0)
        start, end = cutter.start[clause], form.forced[0] if form.forced else cutter.end[clause]
        if cutter.cues.denial.search(cutter.folded, start, end):
            return form
    return None


def _forced(cutter: Cutter, best: list[int], budget: Budget) -> Form:
    if budget.max_chars is None:
        return cutter.whole(best[0])
    if cutter.whole(best[0]).cost > budget.max_chars + 1 + cutter.joiner and (
        form := at_weak_joint(cutter, best[0], budget.max_chars)
    ):
        return form
    sentence = min(best, key=lambda sentence: _is_qualified(cutter, sentence))
    return with_ellipsis(cutter, sentence, budget.max_chars)


def _is_qualified(cutter: Cutter, sentence: int) -> bool:
    """Its beginning alone would mislead."""
    start, end = cutter.spans[sentence]
    later = cutter.start[cutter.edges[sentence] + 1 : cutter.edges[sentence + 1]]
    denies = cutter.cues.denial.search(cutter.folded, start, end) is not None
    return denies or any(is_limited(cutter, place, end) for place in later[:24])
