"""Articles whose ratings a test sets, so that it tests the selector and not the reader."""

from dataclasses import replace

import numpy as np

from summarizer import Summarizer
from summarizer.article import Article
from summarizer.desk.network import RATINGS
from summarizer.desk.pieces import Pieces
from summarizer.methods.base import drafted
from summarizer.selection import Budget, Ranking, Worth
from summarizer.text.document import Clauses

USUAL = {"news": -6, "summary": -1, "opening": 3, "ending": 3, "follows_gap": 0}


def rated(text, title=None, **ratings):
    """All is prose. Each keyword is a rating: words of the clauses that have it, or with -, lack it."""
    read = Summarizer().read(text, title)
    folded, language = read.document.text.folded, read.language
    spans = language.split(read.document.text)
    start, end, _ = Pieces.of(folded, spans, language.cues.joint)
    odds = np.array([[USUAL.get(name, -9.0) for name in RATINGS]] * len(start))
    junk = np.full(len(start), -9.0)
    for name, words in ratings.items():
        for word in words.split():
            holds = [word.lstrip("-") in folded[a:b] for a, b in zip(start, end, strict=True)]
            assert any(holds), word
            column = junk if name == "junk" else odds[:, RATINGS.index(name)]
            column[holds] = -6 if word[0] == "-" else 4
    document = replace(read.document, spans=spans, clauses=Clauses(start, end, odds, junk))
    return Article(replace(document, has_prose=True), read.model, read.tokenizer)


def draft(article, **budget):
    worth = Worth.of(article)
    scores = np.add.reduceat(worth.news + worth.summary, article.clause_edges[:-1])
    return drafted(article, Ranking(scores, worth=worth, coherent=True), Budget(**budget))
