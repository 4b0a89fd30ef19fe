"""The table of keyword methods, a line for each."""

from summarizer.keyword_methods.base import Keyword as Keyword
from summarizer.keyword_methods.base import KeywordMethod as KeywordMethod
from summarizer.keyword_methods.cooccurrence import CooccurrenceKeywords as CooccurrenceKeywords
from summarizer.keyword_methods.default import DefaultKeywords as DefaultKeywords
from summarizer.keyword_methods.lda import LdaKeywords as LdaKeywords
from summarizer.keyword_methods.partitioned import PartitionedKeywords as PartitionedKeywords
from summarizer.keyword_methods.site import SiteKeywords as SiteKeywords
from summarizer.keyword_methods.textrank import TextRankKeywords as TextRankKeywords
from summarizer.keyword_methods.tfidf import TfidfKeywords as TfidfKeywords

KEYWORD_METHODS = KeywordMethod.table(globals())
