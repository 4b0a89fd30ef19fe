"""Fast news summaries and keywords.

>>> from summarizer import summarize
>>> summarize("青川市地铁四号线今天开通，全长二十八公里。")
'青川市地铁四号线今天开通，全长二十八公里。'
"""

from summarizer.engine import Summarizer
from summarizer.errors import SummarizerError
from summarizer.keyword_methods import (
    CooccurrenceKeywords,
    DefaultKeywords,
    Keyword,
    LdaKeywords,
    PartitionedKeywords,
    TextRankKeywords,
    TfidfKeywords,
)
from summarizer.methods import Bm25, Default, Hybrid, Lead, SummRank, TextRank, Tfidf, Word2VecLda
from summarizer.records import Failure
from summarizer.summary import Summary
from summarizer.text.document import Clause, Sentence

__version__ = "0.3.0"

_bundled = Summarizer()
summarize = _bundled.summarize
extract = _bundled.extract
extract_many = _bundled.extract_many
keywords = _bundled.keywords
extract_keywords = _bundled.extract_keywords
split_sentences = _bundled.split_sentences
split_clauses = _bundled.split_clauses

__all__ = [
    "Bm25",
    "Clause",
    "CooccurrenceKeywords",
    "Default",
    "DefaultKeywords",
    "Failure",
    "Hybrid",
    "Keyword",
    "LdaKeywords",
    "Lead",
    "PartitionedKeywords",
    "Sentence",
    "SummRank",
    "Summarizer",
    "SummarizerError",
    "Summary",
    "TextRank",
    "TextRankKeywords",
    "Tfidf",
    "TfidfKeywords",
    "Word2VecLda",
    "extract",
    "extract_keywords",
    "extract_many",
    "keywords",
    "split_clauses",
    "split_sentences",
    "summarize",
]
