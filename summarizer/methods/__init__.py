"""The table of summary methods, a line for each. The commands, the service and errors read it."""

from summarizer.methods.base import Method as Method
from summarizer.methods.bm25 import Bm25 as Bm25
from summarizer.methods.default.method import Default as Default
from summarizer.methods.hybrid import Hybrid as Hybrid
from summarizer.methods.lead import Lead as Lead
from summarizer.methods.summrank import SummRank as SummRank
from summarizer.methods.textrank import TextRank as TextRank
from summarizer.methods.tfidf import Tfidf as Tfidf
from summarizer.methods.word2vec_lda import Word2VecLda as Word2VecLda

METHODS = Method.table(globals())
