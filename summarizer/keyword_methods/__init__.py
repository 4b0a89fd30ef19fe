"""The table of keyword methods."""

from summarizer.keyword_methods.base import Keyword, KeywordMethod
from summarizer.keyword_methods.cooccurrence import CooccurrenceKeywords
from summarizer.keyword_methods.default import DefaultKeywords
from summarizer.keyword_methods.lda import LdaKeywords
from summarizer.keyword_methods.partitioned import PartitionedKeywords
from summarizer.keyword_methods.textrank import TextRankKeywords
from summarizer.keyword_methods.tfidf import TfidfKeywords

KEYWORD_METHODS: dict[str, type[KeywordMethod]] = {
    method.name: method
    for method in (
        DefaultKeywords,
        LdaKeywords,
        TfidfKeywords,
        TextRankKeywords,
        CooccurrenceKeywords,
        PartitionedKeywords,
    )
}

__all__ = [
    "KEYWORD_METHODS",
    "CooccurrenceKeywords",
    "DefaultKeywords",
    "Keyword",
    "KeywordMethod",
    "LdaKeywords",
    "PartitionedKeywords",
    "TextRankKeywords",
    "TfidfKeywords",
]
