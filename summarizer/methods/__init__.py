"""The table of summary methods. The command line, the service and the errors all read it."""

from summarizer.methods.base import Method
from summarizer.methods.bm25 import Bm25
from summarizer.methods.default import Default
from summarizer.methods.hybrid import Hybrid
from summarizer.methods.lead import Lead
from summarizer.methods.summrank import SummRank
from summarizer.methods.textrank import TextRank
from summarizer.methods.tfidf import Tfidf
from summarizer.methods.word2vec_lda import Word2VecLda

METHODS: dict[str, type[Method]] = {
    method.name: method
    for method in (
        Default,
        Word2VecLda,
        Lead,
        TextRank,
        Bm25,
        Tfidf,
        SummRank,
        Hybrid,
    )
}

__all__ = [
    "METHODS",
    "Bm25",
    "Default",
    "Hybrid",
    "Lead",
    "Method",
    "SummRank",
    "TextRank",
    "Tfidf",
    "Word2VecLda",
]
