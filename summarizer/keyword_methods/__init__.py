"""The table of keyword methods."""

from summarizer.keyword_methods.base import Keyword, KeywordMethod
from summarizer.keyword_methods.lda import LdaKeywords

KEYWORD_METHODS: dict[str, type[KeywordMethod]] = {
    "default": LdaKeywords,
    "lda": LdaKeywords,
}

__all__ = ["KEYWORD_METHODS", "Keyword", "KeywordMethod"]
