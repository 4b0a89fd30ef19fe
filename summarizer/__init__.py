"""Fast news summaries and keywords.

>>> from summarizer import summarize
>>> summarize("青川市地铁四号线今天开通，全长二十八公里。")
'青川市地铁四号线今天开通，全长二十八公里。'
"""

from summarizer.digesting import Digest, DigestSentence
from summarizer.engine import Summarizer
from summarizer.errors import SummarizerError
from summarizer.keyword_methods import (
    CooccurrenceKeywords,
    DefaultKeywords,
    Keyword,
    LdaKeywords,
    PartitionedKeywords,
    SiteKeywords,
    TextRankKeywords,
    TfidfKeywords,
)
from summarizer.methods import Bm25, Default, Hybrid, Lead, SummRank, TextRank, Tfidf, Word2VecLda
from summarizer.records import Failure
from summarizer.related import Topic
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
digest = _bundled.digest
vector = _bundled.vector
topics = _bundled.topics

__all__ = [
    "Bm25",
    "Clause",
    "CooccurrenceKeywords",
    "Default",
    "DefaultKeywords",
    "Digest",
    "DigestSentence",
    "Failure",
    "Hybrid",
    "Keyword",
    "LdaKeywords",
    "Lead",
    "PartitionedKeywords",
    "Sentence",
    "SiteKeywords",
    "SummRank",
    "Summarizer",
    "SummarizerError",
    "Summary",
    "TextRank",
    "TextRankKeywords",
    "Tfidf",
    "TfidfKeywords",
    "Topic",
    "Word2VecLda",
    "digest",
    "extract",
    "extract_keywords",
    "extract_many",
    "keywords",
    "split_clauses",
    "split_sentences",
    "summarize",
    "topics",
    "vector",
]
