"""Claims that one report makes and another denies."""

from collections.abc import Sequence

from summarizer.digesting.agreement import Bigram, Statement, bigrams_of
from summarizer.related import words_in

_NEWSWORTHY = 0.15  # The chance that a denial is the main news of its report.
_MOST_DENIALS = 50
_SHARED, _FEWEST_SHARED = 0.4, 3  # Of a clause's bigrams, in what is denied.
_MOST_CLAUSES = 20
_MOST_OF = 0.6
_ALIKE, _RELATED = 0.75, 0.4  # Cosines.


def mark_denied(statements: Sequence[Statement]) -> None:
    """Adds to each report's `untrue`, and to its `corrections` the denials of those claims.

    A denial does not hold against a later report, which may have confirmed the claim.
    """
    denials = sorted(filter(_is_denial, statements), key=lambda s: (-s.report.time, -s.support))
    asserting = [s for s in statements if not s.denials]
    for denial in denials[:_MOST_DENIALS]:
        denied, subject, time = _denied(denial), _subject(denial), denial.report.time
        claims = [
            claim
            for claim in asserting
            if claim.report is not denial.report
            and claim.report.time <= time
            and (_restates(claim, denial, denied) or _asserts(claim, denial, subject))
        ]
        for claim in claims:
            claim.report.untrue.update(claim.report.clauses_of(claim.sentence))
            claim.report.denied.update(claim.report.clauses_of(claim.sentence))
        if claims:
            denial.report.corrections.update(denial.denials)


def _is_denial(statement: Statement) -> bool:
    report, own = statement.report, statement.denials
    return bool(own) and (
        bool(report.truth.claims) or max(map(report.truth.denials.__getitem__, own)) > _NEWSWORTHY
    )


def _denied(denial: Statement) -> frozenset[Bigram]:
    """The wording around the denial, and that of the claims which its report takes back."""
    report = denial.report
    near = {clause + step for clause in denial.denials for step in (-1, 0, 1)}
    near &= set(report.clauses_of(denial.sentence))
    first = report.cutter.edges[max(denial.sentence - 1, 0)]
    if denial.report.cutter.cues.hearsay.search(
        report.cutter.folded, report.cutter.start[first], report.cutter.end[max(near)]
    ):
        near.update(range(first, max(near)))
    clauses = [*sorted(near)[-_MOST_CLAUSES:], *sorted(report.truth.claims)[:_MOST_CLAUSES]]
    return frozenset().union(*(bigrams_of(report.clause(clause)) for clause in clauses))


def _subject(denial: Statement) -> set[str]:
    """The words after the first word of denial in its clause: 否认将停水 is about 停水."""
    report = denial.report
    clause = report.clause(min(denial.denials))
    word = report.cutter.cues.denial.search(clause)
    after = clause[word.end() :][:200] if word else ""
    return {word for word in words_in(after, report.article.tokenizer) if len(word) > 1}


def _asserts(claim: Statement, denial: Statement, subject: set[str]) -> bool:
    used = sum(word in claim.text for word in subject)
    return used > _MOST_OF * len(subject) and float(claim.vector.dot(denial.vector)) > _RELATED


def _restates(claim: Statement, denial: Statement, denied: frozenset[Bigram]) -> bool:
    if len(claim.bigrams & denied) < _FEWEST_SHARED:
        return False
    clauses = map(claim.report.clause, claim.report.clauses_of(claim.sentence))
    return float(claim.vector.dot(denial.vector)) > _ALIKE or any(
        len(own & denied) >= max(_FEWEST_SHARED, _SHARED * len(own))
        for own in map(bigrams_of, clauses)
    )
