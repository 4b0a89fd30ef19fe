"""The one selector: from a method's ranking and the caller's budget to the pieces of a summary."""

from summarizer.article import Article
from summarizer.selection.base import Budget, Ranking
from summarizer.selection.greedy import pick
from summarizer.selection.packing import pack
from summarizer.selection.pieces import Cutter, Piece

__all__ = ["Budget", "Cutter", "Piece", "Ranking", "select"]

_PACKED_UP_TO = 400  # Characters. In more room than this, a greedy choice wastes little.
_SPARE = 40  # Characters that may stay unused, where only filler would fit.
_TRIVIAL = 0.2  # Of the budget.


def select(article: Article, ranking: Ranking, budget: Budget) -> list[Piece]:
    """In document order, and never empty."""
    cutter = Cutter(article, budget.compress)
    room = budget.max_chars
    if room is None:
        return sorted(pick(cutter, ranking, budget) or [cutter.whole(ranking.order()[0])])
    tight = room <= _PACKED_UP_TO and room < sum(
        end - start + cutter.joiner for start, end in cutter.spans
    )
    pieces = pack(cutter, ranking, budget) if tight and ranking.values is not None else []
    if not pieces or room - sum(piece.cost for piece in pieces) > _SPARE:
        pieces = pick(cutter, ranking, budget, pieces)
    if sum(piece.cost for piece in pieces) > _TRIVIAL * room:
        return sorted(pieces)
    best = ranking.order()[:5]
    if pieces and (cutter.whole(best[0]).cost <= room or cutter.is_qualified(best[0])):
        return sorted(pieces)
    return [cutter.forced(min(best, key=cutter.is_qualified), room)]
