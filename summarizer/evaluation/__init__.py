"""Score summaries, always beside the article's own opening, and keywords."""

from summarizer.evaluation.desk import evaluate_desk, format_desk
from summarizer.evaluation.keywords import evaluate_keywords, format_keywords
from summarizer.evaluation.references import Pair, lead, read_pairs
from summarizer.evaluation.summaries import (
    OPENING,
    evaluate_summaries,
    format_summaries,
    score_method,
)

__all__ = [
    "OPENING",
    "Pair",
    "evaluate_desk",
    "evaluate_keywords",
    "evaluate_summaries",
    "format_desk",
    "format_keywords",
    "format_summaries",
    "lead",
    "read_pairs",
    "score_method",
]
