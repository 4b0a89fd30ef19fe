"""Score summaries against references, always beside the article's own opening."""

from summarizer.evaluation.pairs import Pair, lead, read_pairs
from summarizer.evaluation.summaries import LEAD, evaluate_summaries, format_summaries, score_method

__all__ = [
    "LEAD",
    "Pair",
    "evaluate_summaries",
    "format_summaries",
    "lead",
    "read_pairs",
    "score_method",
]
