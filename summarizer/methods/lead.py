"""The article's first sentences, after its boilerplate."""

from dataclasses import dataclass

import numpy as np

from summarizer.article import Article
from summarizer.methods.base import Method
from summarizer.selection import Ranking


@dataclass(frozen=True)
class Lead(Method):
    """The first sentences, after the junk."""

    name = "lead"

    def rank(self, article: Article) -> Ranking:
        position = 1 / np.arange(1, article.size + 1)
        return Ranking(position, {"position": position}, contiguous=True)
