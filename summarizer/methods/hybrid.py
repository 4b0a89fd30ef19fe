"""TextRank keeps a share of the sentences, and a recurrent network writes a summary from them.

Jeong, Lee and Kim, Hybrid Document Summarization using a TextRank Algorithm and an Attentive
Recurrent Neural Networks (HCLT 2017). Against the two faults that they name, lost facts and
repetition, we add copying from the source and a block on repeats. It also reads the title.
"""

import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from summarizer.article import Article
from summarizer.errors import ModelError
from summarizer.keyword_methods.passage import Passage
from summarizer.methods.base import Draft, scored_sentence
from summarizer.methods.textrank import GraphMethod
from summarizer.methods.tfidf import tfidf_ranking
from summarizer.model import Model
from summarizer.selection import Budget, Cutter, Ranking
from summarizer.selection.forcing import ELLIPSIS
from summarizer.settings import setting
from summarizer.text.document import Sentence
from summarizer.text.language import Language, Pos, Tagged
from summarizer.text.wrapping import unwrap

if TYPE_CHECKING:
    from summarizer.neural.writing import HybridWriter, Source

MOST_READ = 1200  # Words.


class Morpheme(NamedTuple):
    key: str  # Folded, and with the space before it.
    spelling: str
    line: int  # 0 is the title.
    pos: Pos


@dataclass(frozen=True)
class Hybrid(GraphMethod):
    """A new summary, written by a network that you train. It needs the `neural` extra."""

    name = "hybrid"
    neural = True

    share: float = setting(0.7, "the share of sentences that the network reads", 0.01, 1)
    beam: int = setting(4, "drafts that beam search keeps", least=1, most=32)

    def rank(self, article: Article) -> Ranking:
        return self._ranking(article, Passage(article))

    def summarize(self, articles: Sequence[Article], budget: Budget) -> list[Draft]:
        return [self._write(article, budget) for article in articles]

    def read(self, article: Article) -> tuple[list[Morpheme], Callable[[], tuple[Sentence, ...]]]:
        """The title and the best sentences, in their own order; and a way to list the latter."""
        passage = Passage(article)
        ranking = self._ranking(article, passage)
        lines: list[list[Morpheme]] = [[] for _ in range(article.size + 1)]
        for word in morphemes(passage.plain, passage.tagged, article.language):
            lines[word.line].append(word)
        read, room = {0: lines[0][: MOST_READ // 4]}, MOST_READ
        for number in ranking.order()[: Budget(ratio=self.share).count(article.size)]:
            if len(read) == 1 or len(lines[number + 1]) <= room:
                read[number + 1] = lines[number + 1][:room]
                room -= len(read[number + 1])
        order, cutter = sorted(read), Cutter(article)
        return (
            [word for line in order for word in read[line]],
            lambda: tuple(scored_sentence(cutter, ranking, cutter.whole(n - 1)) for n in order[1:]),
        )

    def _ranking(self, article: Article, passage: Passage) -> Ranking:
        return tfidf_ranking(article, passage, passage.pos.nonzero()[0], self.damping)

    def _write(self, article: Article, budget: Budget) -> Draft:
        writer, language = _writer(article.model), article.language
        words, sentences = self.read(article)
        spellings = {word.key: word.spelling for word in reversed(words)}
        plain = article.document.text.plain
        room = budget.max_chars or sys.maxsize
        text, finished = writer.write(
            source_of(words),
            lambda key: spellings.get(key) or language.spell_like(key, plain),
            self.beam,
            room + len(language.joiner),
        )
        spans = language.split(unwrap(text, language))
        if len(spans) > (count := budget.count(article.size)):
            text, finished = text[: spans[count - 1][1]], True
        if not finished or len(text) > room:
            text, finished = text[: room - len(ELLIPSIS)].rstrip() + ELLIPSIS, False
        return Draft(
            text, sentences, lambda: ("generated",), truncated=not finished, generated=True
        )


def morphemes(plain: str, tagged: Tagged, language: Language) -> list[Morpheme]:
    """They hold every character but the line breaks, so joining some gives ordinary text."""
    words, position, line = [], -1, 0
    for start, end, pos, word in zip(*(a.tolist() for a in tagged[:3]), tagged.words, strict=True):
        if word == "\n":
            line, position = line + 1, -1
            continue
        space = language.joiner if start > position else ""
        if 0 <= position < start and not space:  # In Chinese, a space is a mark of its own.
            words.append(Morpheme(" ", " ", line, Pos.OTHER))
        words.append(Morpheme(space + word, space + plain[start:end], line, pos))
        position = end
    return words


def source_of(words: Sequence[Morpheme]) -> "Source":
    from summarizer.neural.writing import Source

    keys, _, lines, parts = zip(*words, strict=True)
    return Source.of(list(keys), lines, parts)


@lru_cache(maxsize=4)
def _writer(model: Model) -> "HybridWriter":
    if model.writer is None:
        raise ModelError(
            "the hybrid method needs a model trained for it, and none is bundled; run: "
            "summarizer-train hybrid PAIRS --output MODEL, and then use that model"
        )
    from summarizer.neural.writing import HybridWriter

    return HybridWriter.load(model.writer)
