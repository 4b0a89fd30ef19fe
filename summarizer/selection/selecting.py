"""Pick a summary, see that it is not false, and cut by force if nothing else will do."""

from summarizer.selection.base import Budget, Ranking, Worth
from summarizer.selection.forcing import at_weak_joint, with_ellipsis
from summarizer.selection.forms import Cutter, Form
from summarizer.selection.gains import ClauseGains, SentenceGains
from summarizer.selection.picking import Offer, Picker
from summarizer.selection.truth import Truth

_TRIVIAL = 0.2  # Of the budget.
_SIDE_REMARK, _CLEAR_LEAD = 0.1, 0.5  # Shares of the main news.
_DENIALS_TRIED = 3


def select(cutter: Cutter, ranking: Ranking, budget: Budget) -> list[Form]:
    """In the article's order, and never empty."""
    if ranking.worth is None:
        return _by_score(cutter, ranking, budget)
    return _by_worth(cutter, ranking, ranking.worth, budget)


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
    truth, gains = Truth(cutter), ClauseGains(cutter, worth, budget)

    def picker(banned: set[int]) -> Picker:
        return Picker(cutter, ranking, gains, budget, truth.stale | banned)

    forms = picker(set()).fill().chosen
    if not forms or truth.misleads(forms):
        # Start again from a denial, in its best form and in its shortest.
        tries = []
        for denial in truth.denials[:_DENIALS_TRIED] if forms or truth.claims else ():
            empty = picker(set())
            rated = empty.rated(truth.sentence_of(denial))
            offers = [Offer(g + empty.placed([f]), [f]) for g, f in rated if denial in f.clauses]
            for offer in offers and (max(offers), min(offers, key=lambda o: o.forms[0].cost)):
                tries.append(picker(set()).take(offer).fill())
        forms = max(tries or [picker(truth.claims).fill()], key=lambda made: made.gain).chosen
        if tries:
            return forms

    unsafe = {truth.sentence_of(clause) for clause in truth.claims | truth.stale}
    best = sorted(ranking.order()[:5], key=unsafe.__contains__)
    if not forms:
        denying = [truth.sentence_of(clause) for clause in truth.denials[:1] if truth.claims]
        return [_forced(cutter, denying or best, budget)]
    held = sum([worth.news.item(clause) for form in forms for clause in form.clauses])
    if held < _SIDE_REMARK and budget.max_chars and best[0] not in unsafe:
        lead = worth.news[cutter.edges[best[0]] : cutter.edges[best[0] + 1]].sum()
        if lead > _CLEAR_LEAD and not _is_qualified(cutter, best[0]):
            return [_forced(cutter, best[:1], budget)]
    return forms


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
    return denies or any(cutter.is_limited(place, end) for place in later[:24])
